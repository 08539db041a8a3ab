// Firefox, and WebKit in the place of Safari. Each gives the part of a Playwright page that works everywhere: goto, evaluate and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath, scratch, slow } from "./browser.js";

const LONGEST_SCRIPT_MILLISECONDS = 280_000; // fetch gives up after five minutes

async function openFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, protocolTimeout: LONGEST_SCRIPT_MILLISECONDS, defaultViewport: { width: 1280, height: 800 } });
  const page = await browser.newPage();
  return {
    pid: browser.process().pid,
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKit has no headless mode, so it gets a screen of its own. It speaks WebDriver. */
async function openWebKit(executablePath) {
  const port = await freePort();
  // Without a graphics card, compositing would take both cores to move the progress bar.
  const env = { ...process.env, XDG_CACHE_HOME: scratch, XDG_DATA_HOME: scratch, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", executablePath, `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const end = () => process.kill(-driver.pid); // the screen and the browser are in its group
  process.once("exit", end);

  async function send(command, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${command}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  while (!(await send("status").catch(() => false))) {
    if (driver.exitCode !== null) throw new Error("WebKitWebDriver did not start under xvfb-run");
    await sleep(100);
  }
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { timeouts: { script: LONGEST_SCRIPT_MILLISECONDS } } } });
  const session = `session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 1280, height: 860 });
  return {
    pid: driver.pid,
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, argument) => send(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    async close() {
      await send(session, undefined, "DELETE");
      process.off("exit", end);
      end();
    },
  };
}

function engine(name, executablePath, open) {
  return { name, open: () => open(executablePath), skip: slow.skip || (!executablePath && process.env.CI !== "true" && `${name} is not installed`) };
}

export const engines = [
  engine("Firefox", onPath("firefox-esr", "firefox"), openFirefox),
  engine("WebKit", onPath("xvfb-run") && onPath("WebKitWebDriver"), openWebKit),
];
