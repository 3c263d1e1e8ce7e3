"""One call, given in Claude Code's words, as each of the other agents would send it and be answered."""

import json
import re

from living import LivingTest

OTHERS = ("codex", "gemini", "copilot", "opencode")
AGENTS = ("claude", *OTHERS)


def patch(*sections):
    return "\n".join(["*** Begin Patch", *sections, "*** End Patch"])


def marked(mark, text):
    return "\n".join(mark + line for line in text.splitlines())


def patch_for(tool, given):
    if tool == "Write":
        return patch(f"*** Add File: {given['file_path']}", marked("+", given["content"]))
    lines = [marked("-", given["old_string"]), marked("+", given["new_string"])]
    return patch(f"*** Update File: {given['file_path']}", "@@", *lines)


def renamed(given, **names):
    return {names.get(key, key): value for key, value in given.items()}


def in_words_of(agent, tool, given):
    """The agent's name for the tool, and its input. The tool "Patch" has the text of one as its input."""
    if mcp := re.fullmatch("mcp__(.*?)__(.*)", tool):
        forms = {"gemini": "mcp_{}_{}", "copilot": "{}-{}", "opencode": "{}_{}"}
        return forms.get(agent, "mcp__{}__{}").format(*mcp.groups()), given
    if agent == "codex":
        if tool in ("Bash", "PowerShell"):
            return "Bash", {"command": given["command"]}
        return "apply_patch", {"command": given if tool == "Patch" else patch_for(tool, given)}
    if agent == "gemini":
        names = {"Write": "write_file", "Edit": "replace", "Read": "read_file", "Grep": "grep_search"}
        if tool == "WebFetch":
            return "web_fetch", {"prompt": f"Summarise {given['url']} briefly"}
        return names.get(tool, "run_shell_command"), renamed(given, path="dir_path")
    if agent == "copilot":
        if tool == "Patch":
            return "apply_patch", given
        name = {"Write": "create", "Read": "view", "WebFetch": "web_fetch"}.get(tool, tool.lower())
        keys = {"file_path": "path", "content": "file_text", "old_string": "old_str", "new_string": "new_str"}
        return name, renamed(given, path="paths", **keys)
    if agent == "opencode":
        if tool == "Patch":
            return "apply_patch", {"patchText": given}
        name = "bash" if tool == "PowerShell" else tool.lower()
        return name, renamed(given, file_path="filePath", old_string="oldString", new_string="newString")
    return tool, given


def payload_of(agent, name, given, cwd, session="session-1", transcript=None):
    if agent == "copilot":
        return {"sessionId": session, "timestamp": 1798520398275, "cwd": cwd, "toolName": name, "toolArgs": given}
    if agent == "opencode":
        call = {"tool": name, "sessionID": session, "callID": "call_1"}
        return {"directory": cwd, "input": call, "output": {"args": given}}
    own = {
        "claude": {"hook_event_name": "PreToolUse", "tool_use_id": "toolu_1"},
        "codex": {"hook_event_name": "PreToolUse", "tool_use_id": "call_1", "turn_id": "turn-1"},
        "gemini": {"hook_event_name": "BeforeTool", "timestamp": "2026-12-29T05:02:11.922Z"},
    }[agent]
    common = {"session_id": session, "transcript_path": transcript and str(transcript), "cwd": cwd}
    return common | own | {"tool_name": name, "tool_input": given}


def decision_in(agent, output):
    """The permission and the reason, where that agent looks for them."""
    if agent in ("claude", "codex"):
        output = output.get("hookSpecificOutput", {})
    keys = {"gemini": ("decision", "reason"), "opencode": ("permission", "reason")}
    return tuple(output.get(key) for key in keys.get(agent, ("permissionDecision", "permissionDecisionReason")))


class AgentsTest(LivingTest):
    def send(self, agent, payload, mode="controlled", **options):
        output = self.hook(json.dumps(payload), "--agent", agent, "--mode", mode, **options)
        self.assertIn(decision_in(agent, output)[0], (None, "ask", "deny"))
        return output

    def call(self, agent, given, tool="Bash", cwd=None, session="session-1", transcript=None, **options):
        """The permission and the reason that a call gets. A string is a command, unless the tool is "Patch"."""
        given = {"command": given} if isinstance(given, str) and tool == "Bash" else given
        payload = payload_of(agent, *in_words_of(agent, tool, given), str(cwd or self.project), session, transcript)
        return decision_in(agent, self.send(agent, payload, **options))

    def reason(self, *args, **options):
        return self.call(*args, **options)[1]
