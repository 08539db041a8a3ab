// Check my code, around the verdict: the draft, the menus, the report's buttons and the advice. Build the site first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { assertAccessible, checked, f4b, paste, root, searched, shown, skip, slow, solution, useSite } from "./browser.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const codeIn = (page) => page.textContent(".cm-content");
const earlierCode = (page) => page.evaluate(() => JSON.parse(localStorage["f4b-earlier"]).drafts.map(({ code }) => code));

async function copiedBy(page, buttons) {
  const texts = [];
  for (const button of await buttons.all()) {
    await button.click();
    texts.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  return texts;
}

describe("the editor and its report", { skip }, () => {
  const { site, visit } = useSite();

  async function storing(stored) {
    const page = await visit();
    await page.evaluate((all) => Object.assign(localStorage, all), stored);
    await page.reload();
    return page;
  }

  async function tabBeside(page) {
    const tab = await page.context().newPage();
    await tab.goto(site.url);
    return tab;
  }

  test("opens a draft of version 1, and gives it back after the example", async () => {
    const page = await storing({ "f4b-draft": '{"version":1,"code":"function mine() {}","language":"typescript"}' });
    await shown(page, "#language option", /Automatic: JavaScript/);
    assert.equal(await page.inputValue("#language"), "typescript");
    await page.dblclick("#example");
    await shown(page, '[data-verdict="wrong-answer"]');
    await page.click("#example");
    assert.deepEqual([await codeIn(page), await page.inputValue("#language")], ["function mine() {}", "typescript"]);
  });

  test("opens earlier drafts of version 1", async () => {
    const page = await storing({ "f4b-earlier": '{"version":1,"drafts":[{"code":"int old;","language":"cpp","time":1700000000000},null]}' });
    await page.selectOption("#earlier", { index: 1 });
    assert.deepEqual([await codeIn(page), await page.inputValue("#language")], ["int old;", "cpp"]);
  });

  test("keeps code that is pasted over the example, and the draft before it", async () => {
    const page = await visit();
    await paste(page, "old code");
    await page.click("#example");
    await paste(page, "new code");
    await page.reload();
    assert.equal(await codeIn(page), "new code");
    await page.click("#locale");
    await page.waitForURL(/lang=ko/);
    assert.equal(await codeIn(page), "new code");
    await assertAccessible(page);
    for (const code of ["old code", "new code"]) {
      await page.selectOption("#earlier", { index: 1 });
      assert.equal(await codeIn(page), code);
    }
  });

  test("gives each tab its own draft, and keeps both when they are closed", async () => {
    const first = await visit();
    await paste(first, "first tab");
    const second = await tabBeside(first);
    assert.equal(await codeIn(second), "first tab");
    await paste(second, "second tab");
    await first.reload();
    assert.equal(await codeIn(first), "first tab");
    await Promise.all([first.close(), second.close()]);
    const third = await tabBeside(first);
    assert.equal(await codeIn(third), "second tab");
    await third.selectOption("#earlier", { index: 1 });
    assert.equal(await codeIn(third), "first tab");
  });

  test("keeps a tab's own draft when it is replaced, and no copy of one that is edited", async () => {
    const first = await visit();
    await paste(first, "the draft of both tabs");
    const second = await tabBeside(first);
    await first.keyboard.type(", edited");
    await first.reload();
    await first.locator(".cm-content").press("x");
    assert.ok(await first.isHidden("#earlier"));
    await paste(second, "other code");
    assert.deepEqual(await earlierCode(second), ["the draft of both tabs", "xthe draft of both tabs, edited"]);
  });

  test("keeps one draft for each of two tabs that are edited in turn", async () => {
    const first = await visit();
    const second = await tabBeside(first);
    await paste(first, "first tab ");
    await paste(second, "second tab ");
    for (const page of [first, second, first, second]) await page.locator(".cm-content").press("x");
    assert.deepEqual(await earlierCode(second), ["first tab xx"]);
  });

  test("keeps the draft of a tab that is left, when another tab has crowded it out", async () => {
    const first = await visit();
    await paste(first, "first tab");
    const second = await tabBeside(first);
    for (let i = 0; i <= 10; i++) await paste(second, `other code ${i}`);
    assert.ok(!(await earlierCode(second)).includes("first tab"));
    await first.goto("about:blank");
    await second.reload();
    assert.equal((await earlierCode(second))[0], "first tab");
  });

  test("has an example that passes both samples, with comments in the page's language", async () => {
    const page = await visit("?lang=ko");
    await page.click("#example");
    assert.match(await codeIn(page), /^# 예제는/);
    const samples = "CCBDE\nAAADE\nAAABF\nCCBBF\n\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n";
    assert.equal(JSON.parse(f4b(["check", "--json", "--boards", "0", "--cases", "-", path.join(root, "web", "example.py")], samples)).verdict, "pass");
  });

  test("marks a report as old, and follows its lines", async () => {
    const page = await visit();
    await searched(page, solution("slips/j02_default_sort.js"));
    const [quoted, button] = [(await page.textContent(".quoted")).trim(), page.locator("button.line").first()];
    const line = Number((await button.textContent()).replace("line ", ""));
    await button.click();
    await page.keyboard.type("\n\n");
    assert.ok(await page.isVisible("#old"));
    assert.equal(await button.textContent(), `line ${line} (now ${line + 2})`);
    assert.equal((await page.textContent(".cm-line.lit")).trim(), quoted);
    await assertAccessible(page);
    await page.keyboard.press("ControlOrMeta+Home");
    await button.click();
    await page.keyboard.press("ControlOrMeta+Shift+K"); // deletes the line
    assert.deepEqual([await button.textContent(), await button.isDisabled()], [`line ${line} (gone)`, true]);
    for (let i = 0; i < 4; i++) if (await page.isVisible("#old")) await page.keyboard.press("ControlOrMeta+Z");
    assert.deepEqual([await page.isVisible("#old"), await button.textContent()], [false, `line ${line}`]);
  });

  test("drops a language that was chosen for other code", async () => {
    const page = await visit();
    for (const name of ["right/filtered.js", "kept/iife.js"]) { // into an empty editor, and then over code of the same language
      await page.selectOption("#language", "java");
      await page.reload();
      assert.equal((await checked(page, solution(name))).verdict, "pass");
      assert.equal(await page.inputValue("#language"), "");
    }
    assert.match((await checked(page, solution("right/filtered.js"), "java")).error, /^Java cannot run/);
    await page.selectOption("#language", "");
    assert.ok(await page.isVisible("#old"));
  });

  test("asks for the function only where there is a choice, and names only one that it guessed", async () => {
    const page = await visit();
    const named = (...names) => names.map((name) => `function ${name}(m, n, board) { return 0 }`).join("\n");
    assert.match((await checked(page, named("a", "b"))).error, /a, b\. Choose one, such as a, from the Function menu/);
    await page.selectOption("#function", "a");
    await shown(page, '[data-verdict="wrong-answer"]');
    assert.doesNotMatch(await page.textContent("#result"), /was called/);
    assert.match((await checked(page, named("c", "d"))).error, /could be the solution: c, d/);
    await page.selectOption("#function", "d");
    assert.equal((await checked(page, named("other"))).verdict, "wrong-answer");
    assert.match(await page.textContent("#result"), /so other was called/);
    assert.ok(await page.isHidden("#function"));
  });

  test("has no advice with a flag of the command in it", () => {
    const flags = ["check", "explain"].flatMap((command) => f4b([command, "--help"]).match(/--[a-z-]+/g));
    const program = readFileSync(path.join(root, "dist", "site", "f4b.wasm"), "latin1");
    assert.ok(flags.includes("--boards"));
    const named = [...flags, "-o"].filter((flag) => new RegExp(`[a-z;,] ${flag}\\b(?![:-])`).test(program));
    assert.deepEqual(named, []);
  });

  test("offers a slow solution every board", async (t) => {
    t.after(() => (site.prefixes = {}));
    site.prefixes["core.js"] = `{ // its clock goes ten times as fast
      const [now, every] = [performance.now.bind(performance), setInterval];
      performance.now = () => 10 * now();
      self.setInterval = (tick, milliseconds) => every(tick, milliseconds / 10);
    }`;
    const page = await visit();
    const slow = `${solution("right/filtered.js").replace("solution", "quick")}
      function solution(m, n, board) { const end = Date.now() + 5; while (Date.now() < end); return quick(m, n, board) }`;
    assert.ok((await checked(page, slow)).boards < 1000);
    await page.click("#check-all");
    await shown(page, "#result .verdict", /right on 1000 boards/);
  });

  test("offers the command and the tricky boards for Java", slow, async () => {
    const page = await visit("", CLIPBOARD);
    assert.match((await checked(page, solution("right/static.java"))).error, /^Java cannot run in a browser.*f4b check Solution.java/);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Windows" }).click()]);
    assert.ok(readFileSync(await download.path(), "latin1").includes("/f4b.exe"));
    assert.deepEqual(await copiedBy(page, page.getByRole("button", { name: "Copy them all" })), [f4b(["gen", "--tricky", "--answers", "--format", "programmers"]).trim()]);
    assert.deepEqual(await copiedBy(page, page.locator(".tricky li:nth-child(3) button")), ["2", "3", '["AAA", "AAA"]', "6"]);
    await assertAccessible(page);
  });

  test("copies a counterexample whole, and field by field", async () => {
    const page = await visit("", CLIPBOARD);
    await searched(page, solution("wrong/first_row.js"));
    assert.deepEqual(await copiedBy(page, page.locator(".case button")), ['2, 2, ["AA", "AA"], 4', "2", "2", '["AA", "AA"]', "4"]);
  });

  test("says which feature the page or a worker lacks", async (t) => {
    t.after(() => (site.prefixes = {}));
    site.prefixes = { "main.js": "delete globalThis.WebAssembly;" };
    await shown(await visit(), "[role=alert]", /lacks what the site needs: WebAssembly\./);
    site.prefixes = { "core.js": "delete globalThis.DecompressionStream;" };
    assert.match((await checked(await visit(), solution("right/typical.py"))).error, /lacks what the site needs: DecompressionStream\./);
    const refusingPyodide = `const { compile } = WebAssembly;
      WebAssembly.validate = () => false;
      WebAssembly.compile = (program) => (program.byteLength > 1e6 ? Promise.reject(new Error("no tags")) : compile(program));`;
    site.prefixes = { "python.js": `{ ${refusingPyodide} }` };
    assert.match((await checked(await visit(), solution("right/typical.py"))).error, /could not start a part of the site.*It said: no tags/);
  });

  test("says that a download is done, and takes a double click for one check", async (t) => {
    const page = await visit();
    await paste(page, solution("right/typical.py"));
    t.after(() => (site.hold = undefined));
    site.hold = "pyodide.mjs"; // which comes after the download
    await page.dblclick("#run");
    await shown(page, "#status", /^Python has been fetched/);
    assert.equal(await page.textContent("#result"), "");
  });

  test("still offers Undo for a fix after another check, and after a reload", async () => {
    const [page, wrong] = [await visit(), solution("slips/j04_count_outside.js")];
    const draft = () => page.evaluate(() => JSON.parse(localStorage["f4b-draft"]).code);
    const undo = page.getByRole("button", { name: "Undo the change" });
    await searched(page, wrong);
    await page.getByText("Show the change").click();
    await page.click("#apply");
    await page.click("#run");
    await shown(page, "#result .verdict", /^Passed/);
    assert.ok(await undo.isVisible());
    await page.reload();
    assert.deepEqual([await earlierCode(page), await page.isVisible("#earlier")], [[wrong], true]);
    await undo.click();
    assert.deepEqual([await draft(), await undo.isVisible()], [wrong, false]);
  });

  test("opens applied fixes of version 1", async () => {
    const page = await visit();
    await page.evaluate(() => (sessionStorage["f4b-fixes"] = '{"version":1,"fixes":[null,{"before":"wrong code","after":"right code"}]}'));
    await page.reload();
    await paste(page, "right code");
    await page.click("#undo-fix");
    assert.equal(await codeIn(page), "wrong code");
  });

  test("keeps real drafts while Korean is typed and deleted in an empty editor", async () => {
    const page = await visit();
    for (const code of ["the first draft", "the second draft"]) await paste(page, code);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("Backspace");
    const keyboard = await page.context().newCDPSession(page);
    for (const letters of ["ㅎ하한", "ㄱ그글", "ㅇ이입", "ㄹ려력"]) {
      for (const text of letters) await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await keyboard.send("Input.insertText", { text: letters.at(-1) });
      await shown(page, ".cm-line", new RegExp(`^${letters.at(-1)}$`));
      await page.keyboard.press("Backspace");
    }
    assert.deepEqual(await earlierCode(page), ["the second draft", "the first draft"]);
  });

  test("keeps the report, in the other language, without running the code again", async () => {
    const page = await visit();
    await searched(page, solution("slips/j04_count_outside.js"));
    await page.locator(".cm-content").press("ControlOrMeta+Home");
    await page.keyboard.type("\n");
    const requestsBefore = site.requests.length;
    await page.click("#locale");
    await page.waitForURL(/lang=ko/);
    await shown(page, "#result .verdict", /^오답/);
    assert.match(await page.textContent("button.line"), /^14번째 줄 \(지금은 15번째\)/);
    assert.ok(await page.isVisible("#old") && await page.isVisible(".fix") && await page.isVisible("#result #play"));
    await page.click("#locale");
    await page.waitForURL(/lang=en/);
    await shown(page, "#result .verdict", /^Wrong answer/);
    assert.ok(!site.requests.slice(requestsBefore).includes("script.js"));
    await page.reload();
    assert.equal(await page.textContent("#result"), "");
  });

  test("takes over a check of version 1 that has no verdict yet, and the example's", async () => {
    const page = await visit();
    const asked = { text: "function solution(m, n, board) { return 0 }", language: "", name: "", thorough: false };
    await paste(page, asked.text);
    await page.evaluate((handover) => (sessionStorage["f4b-handover"] = JSON.stringify({ version: 1, handover })), { asked, hasTheExample: false, verdicts: {}, toDo: [] });
    await page.reload();
    await shown(page, "#result .verdict", /^Wrong answer/);
    await page.click("#example");
    await page.click("#locale");
    await page.waitForURL(/lang=ko/);
    await shown(page, "#result .verdict", /^오답/);
    assert.match(await codeIn(page), /^# 예제는/);
  });

  test("says that C# and Ruby are not run here, and gives the tricky boards", async () => {
    const page = await visit();
    for (const [name, code] of [
      ["C#", "public class Solution {\n  public int solution(int m, int n, string[] board) { return 0; }\n}"],
      ["Ruby", "def solution(m, n, board)\n  return 0\nend"],
    ]) {
      assert.ok((await checked(page, code)).error.startsWith(`${name} cannot run in a browser`), name);
      assert.ok((await page.locator(".tricky li").count()) > 3);
    }
  });
});
