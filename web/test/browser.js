// What the tests and the benchmark share: Chromium, the command, and the built site under a sub-path.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createReadStream, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

export const root = path.join(import.meta.dirname, "..", "..");
export const scratch = mkdtempSync(path.join(tmpdir(), "f4b-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Returns the first of some programs that is installed. */
export function onPath(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

export const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");

/** Why the tests cannot run, unless this is CI, where they must. */
export const skip = !executablePath && process.env.CI !== "true" && "Chromium is not installed";

/** The options of a test that is left to the full run. */
export const slow = { skip: process.env.F4B_FULL !== "true" && "it is slow: set F4B_FULL=true to run it" };

export function launch() {
  // Automation lifts the limit on replaceState that people's browsers have.
  return chromium.launch({ executablePath, args: ["--disable-quic"], ignoreDefaultArgs: ["--disable-ipc-flooding-protection"] });
}

export async function assertAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

const program = path.join(scratch, "f4b");

export function f4b(args, input) {
  if (!existsSync(program)) spawnSync("go", ["build", "-o", program, "./cmd/f4b"], { cwd: root, stdio: "inherit" });
  return spawnSync(program, [...args, "--locale", "en"], { input, encoding: "utf8", maxBuffer: 1 << 30 }).stdout;
}

/** Returns a folder with the tests' solutions, each as a whole file. */
export function solutionsFolder() {
  const folder = path.join(scratch, "solutions");
  if (!existsSync(folder)) spawnSync("go", ["run", "./internal/fixture/expand", folder], { cwd: root, stdio: "inherit" });
  return folder;
}

export const solution = (name) => readFileSync(path.join(solutionsFolder(), name), "utf8");

/**
 * Serves dist/site. A request whose address holds site.refuse fails, and one that holds site.hold never ends.
 * A file that site.prefixes names gets some text before it, which is how a test reaches into a worker.
 */
export async function serveSite(site = {}) {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript" };
  Object.assign(site, { requests: [], prefixes: {} });
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://site").pathname.replace(/^\/some\/where\/(.*)/, (_, rest) => rest || "index.html");
    const file = path.join(root, "dist", "site", name);
    site.requests.push(name);
    if (site.hold && name.includes(site.hold)) return;
    if (name.startsWith("/") || !existsSync(file) || (site.refuse && name.includes(site.refuse))) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" }).write(site.prefixes[name] ?? "");
    createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/some/where/`, close: () => (server.closeAllConnections(), server.close()) });
}

/** Gives a suite the site, and a way to open it in Chromium as a new user. What a test opens is closed after it. */
export function useSite() {
  const site = {};
  let started, opened;
  const start = () => (started ??= Promise.all([launch(), serveSite(site)]).then(([browser]) => browser));
  before(start);
  beforeEach(() => (opened = []));
  afterEach(() => Promise.all(opened.map((context) => context.close())));
  after(async () => (await (await started).close(), site.close()));

  async function visit(address = "", options = {}) {
    const context = await (await start()).newContext({ viewport: { width: 1280, height: 800 }, locale: "en-US", ...options });
    opened?.push(context);
    const page = await context.newPage();
    page.on("pageerror", (error) => assert.fail(error));
    await page.goto(site.url + address);
    return page;
  }
  return { site, visit };
}

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

export function isInView(locator) {
  return locator.first().evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && bottom > top;
  });
}

/** Moves each finger from one point to another. */
export async function slide(page, ...fingers) {
  const STEPS = 10;
  const browser = await page.context().newCDPSession(page);
  const at = (share) => fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + share * (toX - x), y: y + share * (toY - y) }));
  for (let step = 0; step <= STEPS; step++) await browser.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints: at(step / STEPS) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The first sample, whose answer is 14. */
export const SAMPLE_LINK = "#v=1&size=4x5&board=CCBDE-AAADE-AAABF-CCBBF&round=1-marked";

/** Returns the middle of a cell on the screen, of a board that does not scroll. */
export function cellOf(page, board, row, col) {
  return page.locator(board).evaluate((box, [r, c]) => {
    const [BEFORE_THE_CELLS, AFTER_THEM] = [27, 5];
    const { left, top, width } = box.querySelector("canvas").getBoundingClientRect();
    const cell = (width - BEFORE_THE_CELLS - AFTER_THEM) / Number(box.style.getPropertyValue("--cols"));
    return [left + BEFORE_THE_CELLS + (c + 0.5) * cell, top + BEFORE_THE_CELLS + (r + 0.5) * cell];
  }, [row, col]);
}

/** Replaces the editor's text. This and the next few need only a page's evaluate, so that every engine runs them. */
export function paste(page, code) {
  return page.evaluate((text) => {
    const editor = document.querySelector(".cm-content");
    const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
    editor.focus();
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [modifier]: true, bubbles: true }));
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => text } }));
  }, code);
}

/** Waits until an element is shown whose text matches a pattern, and returns that text. */
export async function shown(page, selector, pattern = /^/, milliseconds = 120_000) {
  const deadline = Date.now() + milliseconds;
  for (;;) {
    const texts = await page.evaluate((all) => [...document.querySelectorAll(all)].filter((e) => !e.closest("[hidden]")).map((e) => e.textContent), selector);
    const text = texts.find((candidate) => pattern.test(candidate));
    if (text !== undefined) return text;
    assert.ok(Date.now() < deadline, `no ${selector} matches ${pattern}: ${JSON.stringify(texts)}`);
    await sleep(50);
  }
}

export const answered = (page, answer) => shown(page, "#answer", new RegExp(`^Answer ${answer}:`));

/** Checks some code on the site, and returns the first result, as --json --no-fix would give it. The next paste ends any search for a fix. */
export async function checked(page, code, language) {
  await paste(page, code);
  if (language) await page.selectOption("#language", language);
  const first = await page.evaluate(() => new Promise((resolve) => {
    const result = document.querySelector("#result");
    document.querySelector("#run").click();
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve(result.firstChild.dataset.json ?? JSON.stringify({ error: result.textContent }));
    }).observe(result, { childList: true });
  }));
  return JSON.parse(first);
}

/** Waits for the search for a fix too, and returns the result as --json would give it. */
export async function searched(page, code) {
  await checked(page, code);
  await shown(page, ".outcome:has(.progress[hidden])");
  return JSON.parse(await page.evaluate(() => document.querySelector("#result > *").dataset.json));
}

/** Steps to and fro at the start, the middle and the end of a player's frames, and returns the best of five means. */
export function millisecondsOfAStep(page) {
  return page.evaluate(() => {
    const [scrubber, canvas] = [document.querySelector("#scrubber"), document.querySelector("canvas")];
    const mean = () => {
      let took = 0;
      for (const share of [0.1, 0.5, 0.9]) {
        scrubber.value = Math.floor(share * scrubber.max);
        scrubber.dispatchEvent(new Event("input"));
        const start = performance.now();
        for (let i = 0; i < 20; i++) {
          dispatchEvent(new KeyboardEvent("keydown", { key: i % 4 < 2 ? "ArrowLeft" : "ArrowRight" }));
          window.createImageBitmap(canvas); // so that the drawing is not put off
        }
        took += performance.now() - start;
      }
      return took / 60;
    };
    return Math.min(...Array.from({ length: 5 }, mean));
  });
}
