#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The syntax tree of PowerShell text. Every statement is also a value there, so one type of node serves for both.
// Chains are flat, which keeps the tree as shallow as the text's nesting.
namespace riskgate::powershell {

struct Node {
  enum class Kind : std::uint8_t {
    word,           // `text`, written without quotes: a name, a path, a number, an operator.
    string,         // `text`, with quotes and escapes removed.
    interpolation,  // The `children`, joined.
    variable,       // `text` is the name with any scope: HOME, env:PATH, _. In `parameters`, a child is its default.
    splat,          // @name
    array,          // a, b
    table,          // @{...}: `children` are key and value in turn.
    group,          // Statements that run in place: ( ), $( ), @( ) or a body in braces. `text` is the opener.
    block,          // { children } as a value. `text` is its source, braces included.
    type,           // [text]. An attribute's arguments are the `children`.
    cast,           // `children` are the type and the operand.
    access,         // `children` are an object, then steps of the next three kinds.
    member,         // .name or ::name. The child is the name.
    method,         // `children` are the name and the arguments.
    index,          // [child]
    unary,          // `text` is the operator, in lower case.
    operation,      // `children` are operands with operators between them, all of one precedence, in lower case.
    assignment,     // `text` is = or the like; `children` are the target and the value.

    command,     // `children` are the name, then arguments, parameters and redirects. `text` is any & or . before it.
    parameter,   // `text` is -Name, and the child is the value of -Name:value.
    redirect,    // `text` is the operator (>, 2>>, *>&1), and the child is the file.
    redirected,  // `children` are an expression and its redirects.
    pipeline,    // `children`, two or more.
    chain,       // `children` are pipelines with && or || between them.

    branches,    // if: `children` are condition and body in turn, then the else.
    choice,      // switch: `children` are the subject, then pattern and body in turn. `text` has its flags.
    loop,        // `text` is while, for, do or until. `children` are the header and the body, as written.
    for_each,    // `text` is the variable; `children` are the items and the body.
    attempt,     // try: `children` are the body, each catch, and a finally if `text` says so.
    function,    // `text` is the name, and the child is a block that starts with any parameters.
    parameters,  // param(...), or a function's list: `children` are variables, each after its types.
    jump,        // `text` is return, throw, exit, break or continue, and the child is its value or label.
    definition,  // class, enum or trap (which `text` says): `children` are code that may run later.
    unparsed,    // `text` is what was skipped.
  };
  Kind kind = Kind::word;
  std::string text;
  std::vector<Node> children;
};

}  // namespace riskgate::powershell
