// Has riskgate judge each of OpenCode's tool calls. `riskgate install --agent opencode` wrote this file, and replaces it.
import { spawn } from "node:child_process";

const HOOK = {};

// The hook's reply. A hook that fails stops nothing, as in the other agents, but that is told.
function judge(payload, cwd) {
  return new Promise((resolve) => {
    const failed = (why) => resolve({ notice: `riskgate: this call was not checked (${why}). Run: riskgate doctor` });
    const options = { cwd, stdio: ["pipe", "pipe", "ignore"], timeout: HOOK.timeout * 1000, windowsHide: true };
    const hook = spawn(HOOK.command, HOOK.args, options);
    const chunks = [];
    hook.on("error", (error) => failed(error.message));
    hook.stdin.on("error", () => {}); // The hook need not read all of a call that is past its limit.
    hook.stdout.on("data", (chunk) => chunks.push(chunk));
    hook.on("close", (status, signal) => {
      const reply = Buffer.concat(chunks).toString();
      if (!reply) return status === 0 ? resolve({}) : failed(`the hook ended with ${signal ?? status}`);
      try {
        resolve(JSON.parse(reply));
      } catch (error) {
        failed(error.message);
      }
    });
    hook.stdin.end(JSON.stringify(payload));
  });
}

export const Riskgate = async ({ client, directory }) => {
  let servers = [];
  const firstCalls = new Map();
  const notes = new Map();
  return {
    config: async (config) => {
      servers = Object.keys(config.mcp ?? {}).map((name) => name.replace(/[^\w-]/g, "_"));
    },
    "tool.execute.before": async (input, output) => {
      if (!firstCalls.has(input.sessionID)) firstCalls.set(input.sessionID, new Date().toISOString());
      const began = firstCalls.get(input.sessionID);
      const reply = await judge({ directory, servers, began, input, output }, directory);
      if (reply.notice) {
        client.tui.showToast({ body: { message: reply.notice, variant: "warning" } }).catch(() => {});
      }
      if (reply.permission) throw new Error(reply.reason);
      if (reply.notice) notes.set(input.callID, reply.context ?? reply.notice);
    },
    "tool.execute.after": async (input, output) => {
      const note = notes.get(input.callID);
      notes.delete(input.callID);
      if (note && typeof output?.output === "string") output.output += `\n\n${note}`;
    },
  };
};
