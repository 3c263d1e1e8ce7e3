#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Python and JavaScript, parsed into one kind of tree so that one walker serves both.
//
// The tree keeps what decides which calls run and with what, and no more. Types, `await` and `new` are dropped, and
// what one language spells its own way is put in shared terms: `def f` and `import m` are assignments, and a
// comprehension is a loop. The text may be broken or a mere piece of a file, so a parse never fails: it notes the error
// and reads on. docs/speed.md says why this is not tree-sitter.
namespace riskgate::code {

// JavaScript includes TypeScript. Of `other` languages (Ruby, PHP, C#, Go...) only definitions and calls are found.
enum class Language : std::uint8_t { python, javascript, other };

struct Node {
  // The comments give `text`, and then the parts. A part that is left out is `nothing`.
  enum class Kind : std::uint8_t {
    nothing,
    name,
    string,         // Without quotes and escapes.
    number,         // As written.
    constant,       // true, false, null or undefined. Empty for a regular expression. In other languages, a :symbol.
    interpolation,  // The pieces of f"a{b}" or `a${b}`.
    list,           // "set" for one. Items, which may be spreads.
    record,         // Pairs and spreads.
    pair,           // Key, value. Also an argument that is given by name.
    spread,         // *, ** or three dots. Its operand.
    unary,          // The operator, with ! for `not` and del for `delete`. Its operand.
    assign,         // =, :=, += and so on. Target, value. As a target itself, it gives a default.
    function,       // Its name, if any. A list of targets, body.
    coroutine,      // The same, for one that is async or a generator, and so need not run when it is called.
    class_,         // Its name. A list of bases, body.
    comprehension,  // "record" if it makes one. Loops and branches around a unary `yield`.
    import,         // The module. For Python's `import a.b`, the name a.

    // A value and then the steps that apply to it in turn: a.b(c) + d. It is flat, so that length is not depth.
    chain,
    member,  // Its name.
    index,   // The key. In other languages, also a block that is given to a call.
    slice,   // Start, end, stride.
    call,    // Arguments.
    binary,  // The operator, with && and || for `and` and `or`. The right operand.

    block,     // Statements. Also (a, b) in JavaScript.
    declare,   // let, const, var, function, global or nonlocal. Names or assignments.
    branch,    // Condition, then, else. Also a ? b : c.
    loop,      // "do" when the body comes first. Condition, body, else, the step of a `for`.
    each,      // "keys" for JavaScript's for-in. Collection, body, else, target.
    jump,      // return, throw, break or continue. Its value or label.
    attempt,   // Body, a list of handlers, else, finally.
    with,      // A list of managers or their assignments, body.
    select,    // The subject of a switch or match, then its handlers.
    handler,   // A case, except or catch: what it matches, body, guard, the target that it binds.
    labelled,  // The label. Its statement.
  };
  Kind kind = Kind::nothing;
  std::string text;
  std::vector<Node> parts;

  bool is(Kind wanted) const { return kind == wanted; }
  bool is(Kind wanted, std::string_view spelling) const { return kind == wanted && text == spelling; }
  bool is_function() const { return kind == Kind::function || kind == Kind::coroutine; }
  // `nothing` past the end.
  const Node& operator[](std::size_t place) const;
};

struct Tree {
  Node root;
  bool has_errors = false;  // Some text was not understood, or was nested too deeply to be read.
};

constexpr std::size_t k_largest_text = 1U << 20;

// Time and memory are linear in the text, and the tree's depth is bounded. Text past `k_largest_text` is an error.
Tree parse(Language language, std::string_view text);

}  // namespace riskgate::code
