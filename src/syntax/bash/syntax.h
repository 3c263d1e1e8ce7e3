#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The syntax tree of Bash text. It keeps what decides which commands run and with which words, and knows no program.
namespace riskgate::bash {

struct Command;
struct Word;

struct Part {
  enum class Kind : std::uint8_t {
    text,            // `text`, with quotes and escapes removed.
    parameter,       // $name or ${name<operation><operand>}. `text` is the name: HOME, 1, @.
    command,         // $(body) or `body`
    process_input,   // <(body)
    process_output,  // >(body)
    arithmetic,      // $((...)). Substitutions inside it are in `operands`.
  };
  Kind kind = Kind::text;
  bool quoted = false;  // Quoted or escaped: no splitting, globs, braces or tilde.
  std::string text;
  // Of a parameter: ":-", "%", "##", "/" and so on; "length" for ${#x}, "indirect" for ${!x}, "flags" for ${(f)x}.
  std::string operation;
  std::vector<Word> index;     // Of a parameter: its [subscript], if any.
  std::vector<Word> operands;  // What follows the operation: two for ${x/a/b} and ${x:1:2}.
  std::vector<Command> body;
};

// An empty pair of quotes is one quoted, empty text part. A zsh glob qualifier is dropped.
struct Word {
  std::vector<Part> parts;
};

struct Assignment {
  std::string name;
  bool appends = false;
  bool is_array = false;
  std::vector<Word> index;   // Of name[index]=value.
  std::vector<Word> values;  // One, unless it is an array.
};

struct Redirect {
  enum class Kind : std::uint8_t {
    read,       // <
    write,      // >, >|, >!, <>, &>, and >& with a file
    append,     // >>, >>!, &>>
    duplicate,  // >&2, <&-
    text,       // <<< or a heredoc. `target` is the text, all of it quoted.
  };
  static constexpr int k_output_and_errors = -1;
  static constexpr int k_named = -2;  // {name}>file
  Kind kind = Kind::read;
  int descriptor = 0;  // As written, or the operator's default.
  Word target;
};

struct Command {
  enum class Kind : std::uint8_t {
    // `assignments`, then `words`. After declare, export, local, readonly or typeset, an argument of the form
    // name=value is in `declarations` and not in `words`.
    simple,
    pipeline,    // `children`, two or more. `time`, `coproc` and `noglob` leave no trace.
    group,       // { children; }
    subshell,    // ( children )
    branches,    // if: `children` are groups, condition and body in turn, then the else.
    choice,      // case: `words` are the subject and every pattern, `children` one group an arm.
    while_loop,  // `children` are two groups, condition and body.
    until_loop,
    for_each,    // for: `name` in `words` ("$@" when there is no `in`); `children` are the body.
    menu,        // select, with the same parts.
    function,    // `name`, with its body as the only child.
    test,        // [[ words ]]
    arithmetic,  // (( )) and for (( )): one word, and for the last `children` as the body.
    unparsed,    // `name` holds the text that was skipped.
  };
  // When it runs, given the command before it in the same list.
  enum class Joint : std::uint8_t { always, on_success, on_failure };
  Kind kind = Kind::simple;
  Joint joint = Joint::always;
  bool background = false;
  bool negated = false;
  std::uint32_t pattern_count = 0;  // Of an arm of a case: how many of the patterns are its own.
  std::string name;
  std::vector<Assignment> assignments;
  std::vector<Assignment> declarations;
  std::vector<Word> words;
  std::vector<Redirect> redirects;
  std::vector<Command> children;
};

}  // namespace riskgate::bash
