// HTTP clients: each turns its own flags into requests.
#include <algorithm>
#include <utility>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/network/code_hosts.h"
#include "analysis/programs/network/network.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/transfers.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

using HttpCall = ReaderCall<Reader::curl, Reader::wget, Reader::httpie>;

Value after(const Value& value, std::size_t position) { return value.with_text(value.text.substr(position + 1)); }

Value header_of(std::string_view name, const Value& value) { return join_values({Value::of(name), value}, ": "); }

HttpRequest request_of(const Firing& call, std::string method) {
  return {.method = std::move(method), .rule = call.effect(Verb::sends).rule};
}

Value content_of(const Firing& call, const Value& path) { return open_operand(call, path).content; }

void attach(const Firing& call, HttpRequest& request, const Value& path) {
  if (names_input(path)) return request.body.push_back(call.input.content);
  request.files.push_back(path);
}

void upload(const Firing& call, HttpRequest& request, const Value& path) {
  attach(call, request, path);
  if (names_input(path)) request.body.back() = as_upload(request.body.back());
}

void add_headers(const HttpCall& call, HttpRequest& request, const Values& sign_ins) {
  for (const Value& header : call.values("--header")) {
    request.headers.push_back(
        header.text.starts_with('@') ? header_of("Authorization", content_of(call, after(header, 0))) : header);
  }
  for (const Value& value : sign_ins) request.headers.push_back(header_of("Authorization", value));
  for (const auto flag : HttpCall::Names{"--user-agent", "--referer"}) {
    for (const Value& value : call.values(flag)) request.headers.push_back(header_of(flag.text, value));
  }
}

// Where a download goes when it keeps its own name.
Value named_after(const Value& url, const Values& folders) {
  const std::string_view name = file_name(std::string_view(url.text).substr(0, url.text.find('?')));
  Values parts = folders.empty() ? Values() : Values{folders.back()};
  parts.push_back(name.empty() || !url.with_text(name).known() ? Value::of("index.html") : Value::of(name));
  return join_values(parts, "/");
}

// Gives what is left to print.
Stream save(const Firing& call, const Value& path, Stream response) {
  if (is_one_of(path.text, {"-", "/dev/stdout"})) return response;
  write_file(call.context, call.scope, path, response.content, call.effect(Verb::writes));
  return Stream::of({});
}

void add_curl_body(const ReaderCall<Reader::curl>& call, HttpRequest& request) {
  // `mark` is where the sign would stand that makes the rest a file's name.
  const auto add = [&](const Value& part, std::size_t mark, std::string_view signs, auto send) {
    if (mark >= part.text.size() || !contains(signs, part.text[mark])) return request.body.push_back(part);
    const Value path = after(part, mark);
    send(call, request, path.with_text(path.text.substr(0, path.text.find(';'))));
  };
  for (const Value& part : call.values("--data")) add(part, 0, "@", attach);
  for (const Value& part : call.values("--data-binary")) add(part, 0, "@", upload);
  for (const Value& part : call.values("--data-raw")) request.body.push_back(part);
  for (const Value& part : call.values("--data-urlencode")) add(part, part.text.find_first_of("=@"), "@", attach);
  for (const Value& part : call.values("--form")) add(part, part.text.find('=') + 1, "@<", upload);
  for (const Value& path : call.values("--upload-file"))
    upload(call, request, path.text == "." ? Value::of("-") : path);
}

std::string curl_method(const ReaderCall<Reader::curl>& call) {
  if (call.has("--request")) return call.text("--request");
  if (call.has("--upload-file")) return "put";
  return call.has("--get") || call.has("--head") ? "get" : "";
}

// Header:value, query==value, field=value, field:=json, field@file, field=@file
void add_httpie_item(const Firing& call, HttpRequest& request, const Value& item) {
  const std::size_t mark = std::min(item.text.find_first_of(":=@"), item.text.size());
  const std::string_view rest = std::string_view(item.text).substr(mark);
  if (any_glob_matches("@*|=@*|:=@*", rest)) return attach(call, request, after(item, item.text.find('@')));
  if (rest.starts_with("==") || (rest.starts_with(':') && !rest.starts_with(":="))) {
    return request.headers.push_back(header_of(item.text.substr(0, mark), after(item, mark)));
  }
  request.body.push_back(item);
}

}  // namespace

// The subjects are URLs.
Stream readers::curl(const ReaderCall<Reader::curl>& call) {
  HttpRequest request = request_of(call, curl_method(call));
  add_headers(call, request, call.values_of({"--user", "--cookie", "--oauth2-bearer"}));
  add_curl_body(call, request);
  // With -G the data is the URL's query.
  if (call.has("--get") && request.files.empty()) {
    for (Value& part : std::exchange(request.body, {})) request.headers.push_back(std::move(part));
  }
  const Values outputs = call.values("--output");
  const Values folders = call.values("--output-dir");
  Stream printed;
  std::size_t count = 0;
  for (const Value& url : call.subjects()) {
    call.context.budget.spend(request.body.size() + request.headers.size());
    request.url = url;
    Stream response = url.text.starts_with("file://") ? Stream::of(content_of(call, after(url, 6)))
                                                      : send_request(call.context, call.scope, request);
    if (count < outputs.size()) {
      const Value& path = outputs[count++];
      response = save(call, folders.empty() ? path : join_values({folders.back(), path}, "/"), response);
    } else if (call.has("--remote-name")) {
      response = save(call, named_after(url, folders), response);
    }
    printed.append(std::move(response));
  }
  if (call.has("--verbose")) {
    // It shows the headers that it sends.
    for (const Value& header : request.headers) printed.append(Stream::of(header).derived());
  }
  if (call.has("--write-out")) printed.append(Stream::unknown());
  return printed;
}

// The subjects are URLs, which are saved under their own names.
Stream readers::wget(const ReaderCall<Reader::wget>& call) {
  HttpRequest request = request_of(call, call.text("--method"));
  add_headers(call, request, call.values("--password"));
  request.body = call.values("--post-data");
  for (const Value& path : call.values("--post-file")) attach(call, request, path);
  const Values outputs = call.values("--output-document");
  const Values folders = call.values("--directory-prefix");
  Stream printed;
  for (const Value& url : call.subjects()) {
    call.context.budget.spend(request.body.size() + request.headers.size());
    request.url = url;
    const Stream response = send_request(call.context, call.scope, request);
    if (!call.has("--spider"))
      printed.append(save(call, outputs.empty() ? named_after(url, folders) : outputs.back(), response));
  }
  return printed;
}

// The subjects are [METHOD] URL ITEM...
Stream readers::httpie(const ReaderCall<Reader::httpie>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  const bool has_method =
      words.size() > 1 && any_glob_matches("get|head|options|post|put|patch|delete", to_lower(words[0].text));
  HttpRequest request = request_of(call, has_method ? words[0].text : "");
  request.url = words[has_method ? 1 : 0];
  add_headers(call, request, call.values("--auth"));
  request.body = call.values("--raw");
  for (std::size_t i = has_method ? 2 : 1; i < words.size(); ++i) add_httpie_item(call, request, words[i]);
  if (call.input.connected && !call.has("--ignore-stdin")) request.body.push_back(call.input.content);
  const Stream response = send_request(call.context, call.scope, request);
  if (call.has("--output")) return save(call, call.values("--output").back(), response);
  return call.has("--download") ? save(call, named_after(request.url, {}), response) : response;
}

// gh api and its like. The subject is the endpoint, and `on` names a host other than GitHub.
Stream readers::code_host_api(const ReaderCall<Reader::code_host_api>& call) {
  Values parts = call.values("--raw-field");
  for (const Value& field : call.values("--field")) {
    const std::size_t sign = field.text.find('=');
    const bool is_file = sign != std::string::npos && field.text.compare(sign, 2, "=@") == 0;
    parts.push_back(is_file ? content_of(call, after(field, sign + 1)) : field);
  }
  for (const Value& path : call.values("--input")) parts.push_back(content_of(call, path));
  const std::string address = to_lower(join_values(call.subjects()).text);
  std::string_view endpoint = std::string_view(address).substr(0, address.find('?'));
  if (consume_prefix(endpoint, "https://")) take_until(endpoint, '/');
  for (const std::string_view prefix : {"/", "api/v3/", "api/v4/"}) consume_prefix(endpoint, prefix);
  const std::string method = call.has("--method") ? to_lower(call.text("--method")) : parts.empty() ? "get" : "post";
  Effect effect = call.effect(Verb::fetches);
  const std::string host = std::exchange(effect.host, "");
  call_code_host(call.context, call.scope, {method, std::string(endpoint), join_values(parts, "\n")},
                 std::move(effect));
  return download_from(Value::of(host.empty() ? "github.com" : host));
}

// The subjects are the text of a comment, issue or pull request. --body-file holds more, and --repo says where it goes.
Stream readers::posts_text(const ReaderCall<Reader::posts_text>& call) {
  Effect effect = call.effect(Verb::administers, call.arguments.title);
  // Read here, since a rule that waited for this flag would doubt every "$NUMBER".
  if (call.has("--delete-last")) {
    effect.facts.add(Fact::removes);
    call.add(std::move(effect));
    return {};
  }
  Values parts = call.subjects();
  for (const Value& path : call.values("--body-file")) parts.push_back(content_of(call, path));
  std::string repository = call.has("--repo") ? call.text("--repo") : call.text("$GH_REPO");
  for (const Value& operand : call.arguments.operands) {
    if (operand.text.starts_with("https://")) repository = operand.text;
  }
  post_to_repository(call.context, call.scope, repository, join_values(parts, "\n"), std::move(effect));
  return {};
}

}  // namespace riskgate
