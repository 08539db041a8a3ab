// The built site, under a sub-path. Build it first: go -C tools run ./site
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, checked, f4b, launch, paste, root, searched, serveSite, skip, writeSolutions } from "./browser.js";

const solutions = writeSolutions();
const fixture = (name) => readFileSync(path.join(solutions, name), "utf8");

describe("the site", { skip }, () => {
  let browser, site, shared;

  async function visit(address = "", options = {}) {
    const page = await (await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-US", ...options })).newPage();
    page.on("pageerror", (error) => assert.fail(error));
    await page.goto(site.url + address);
    return page;
  }

  before(async () => {
    [browser, site] = [await launch(), await serveSite()];
    shared = await visit();
    await checked(shared, "no code"); // so that it has its WebAssembly before a test holds that back
  });
  after(async () => (await browser.close(), site.close()));

  test("shows before the WebAssembly, which is within its budget", async () => {
    site.hold = "f4b.wasm";
    const page = await visit();
    await paste(page, "def solution");
    site.hold = undefined;
    assert.ok(await page.isVisible("#run"));
    assert.ok(gzipSync(readFileSync(path.join(root, "dist", "site", "f4b.wasm"))).length < 3e6);
    assert.deepEqual(site.requests.filter((name) => /^(python|cpp|typescript)-/.test(name)), []);
    await page.close();
  });

  test("gives the command's verdicts, counterexamples, causes and traces", async () => {
    // Left out: what a browser lacks (numpy, processes, a limit on memory), and what depends on chance, on a Python's own order
    // of a set, or takes seconds by design.
    const unlike = /numpy|endless\.py|memory|flaky|slow|loud|exponential|kept.table|set-order|import\.py/;
    const names = ["right", "wrong", "kept", "broken"].flatMap((folder) => readdirSync(path.join(solutions, folder)).map((name) => `${folder}/${name}`));
    const chosen = [...names.filter((name) => /\.(py|m?js|ts)$/.test(name) && !unlike.test(name)), "layouts/stacks_recursive.ts", "wrong/marker_x.cpp", "kept/visual-studio.cpp", "kept/reads-outside.cpp", "kept/visited-outside.cpp", "broken/syntax.cpp"];
    const gist = ({ verdict, boards, counterexample, diagnoses, trace, crash, line, warnings }, name) => ({
      verdict, boards, counterexample, trace, causes: diagnoses?.map(({ id }) => id), line: crash?.line ?? line,
      warnings: fixture(name).includes("require(") || name.endsWith(".mjs") // a browser has no modules to give
        ? [] : (warnings ?? []).filter(({ id }) => id !== "slow").map(({ id, line }) => [id, line]),
    });
    const results = f4b(["check", "--json", "--no-fix", ...chosen.map((name) => path.join(solutions, name))]).trim().split("\n").map((line) => JSON.parse(line));
    assert.ok(chosen.length > 40);
    const [onSite, byCommand] = [{}, {}];
    for (const [i, name] of chosen.entries()) {
      await shared.selectOption("#language", name === "broken/syntax.cpp" ? "cpp" : "");
      [onSite[name], byCommand[name]] = [gist(await checked(shared, fixture(name)), name), gist(results[i], name)];
    }
    await shared.selectOption("#language", "");
    assert.deepEqual(onSite, byCommand);
  });

  test("gives a set the same order on every visit", async () => {
    const code = "def solution(m, n, board):\n    return hash('AA') % 99991";
    const [first, second] = [await checked(shared, code), await checked(await visit(), code)];
    assert.equal(first.counterexample.got, second.counterexample.got);
  });

  test("lights the lines, and shows output as text", async () => {
    await searched(shared, fixture("kept/top-row-stays.py").replace("answer = 0", "answer = 0; print('<img src=x>')"));
    assert.match(await shared.textContent(".cm-line.lit"), /range\(/);
    assert.match(await shared.textContent("#result"), /<img src=x>/);
    assert.equal(await shared.locator("#result img").count(), 0);
    await checked(shared, fixture("broken/syntax.js"));
    assert.match(await shared.textContent(".cm-line.lit"), /return 0 0/);
  });

  test("takes a fenced paste as the command does, and lights its lines where they stand", async () => {
    const post = `My try:\n\n\`\`\`python\n${fixture("kept/top-row-stays.py")}\`\`\`\n`;
    const { verdict, trace } = await searched(shared, post);
    assert.equal(verdict, "wrong-answer");
    assert.deepEqual(trace, JSON.parse(f4b(["check", "--json", "-"], post)).trace);
    assert.match(await shared.textContent(".cm-line.lit"), /range\(/);
  });

  test("finds the command's fix, in each language", async () => {
    for (const name of ["slips/p05_deque_stale.py", "slips/j02_default_sort.js", "slips/c03_rangefor_copy.cpp"]) {
      const { lines, text } = JSON.parse(f4b(["check", "--json", path.join(solutions, name)])).fix;
      const { fix } = await searched(shared, fixture(name));
      assert.deepEqual({ lines: fix?.lines, text: fix?.text }, { lines, text }, name);
    }
    const { fix } = await searched(shared, fixture("layouts/stacks_recursive.ts").replace("x + 1 < stacks", "x + 2 < stacks"));
    assert.deepEqual(fix.lines, [9]);
  });

  test("keeps the change back, and then applies it and takes it back", async () => {
    const code = () => shared.evaluate(() => JSON.parse(localStorage["f4b-draft"]).code);
    const wrong = fixture("slips/p09_break_for_continue.py");
    const { fix } = await searched(shared, wrong);
    assert.match(await shared.textContent(".fix h3"), /^The fault is on line 11\./);
    assert.equal(await shared.textContent(".cm-content .token"), "break");
    assert.ok(await shared.isHidden(".diff"));
    await shared.getByText("Show the change").click();
    assert.match(await shared.textContent(".diff ins"), /continue/);
    await assertAccessible(shared);
    await shared.click("#apply");
    assert.equal(await code(), fix.text);
    await shared.getByRole("button", { name: "Undo the change" }).click();
    assert.equal(await code(), wrong);
    await paste(shared, `${wrong}# mine`);
    await shared.click("#apply");
    assert.equal(await code(), `${wrong}# mine`);
    assert.match(await shared.textContent(".fix"), /has changed since/);
  });

  test("shows the verdict before the fix, and keeps it when the search is stopped", async () => {
    await paste(shared, fixture("wrong/flood.py"));
    await shared.click("#run");
    await shared.waitForSelector("#result .verdict");
    assert.match(await shared.textContent("#status"), /Trying small changes/);
    await shared.getByRole("button", { name: "Stop" }).click();
    assert.match(await shared.textContent("#result .verdict"), /^Wrong answer/);
  });

  test("asks for the function only if several could be it, and names only one that it guessed", async () => {
    await checked(shared, fixture("kept/other-name.py"));
    assert.match(await shared.textContent("#result"), /so friends_block was called/);
    assert.ok(await shared.isHidden("#function"));
    await checked(shared, fixture("broken/several.py"));
    await shared.fill("#function", "second");
    assert.equal((await checked(shared, fixture("broken/several.py"))).function, "second");
    assert.doesNotMatch(await shared.textContent("#result"), /was called/);
    await shared.fill("#function", "");
  });

  test("outlives endless loops, endless output and huge allocations", async () => {
    for (const code of [
      "function solution(m, n, board) { for (;;) console.log('again') }",
      "function solution(m, n, board) { const all = []; for (;;) all.push(new Array(1e6).fill(1)) }",
      "function solution(m, n, board) { const all = []; for (;;) all.push([m, n]) }",
      "function solution(m, n, board) { return new Array(2 ** 30).fill(0).length }",
      "function solution(m, n, board) { return /(a+)+b/.test('a'.repeat(99)) }",
      "def solution(m, n, board):\n    return len([0] * 10**10)",
    ]) {
      assert.match((await checked(shared, code)).verdict, /^(timeout|crash)$/, code);
    }
  });

  test("stops, and then checks again", async () => {
    await paste(shared, "def solution(m, n, board):\n    return sum(range(10**12))");
    await shared.click("#run");
    await shared.getByRole("button", { name: "Stop" }).click();
    assert.equal(await shared.textContent("#result"), "Stopped.");
    assert.equal((await checked(shared, fixture("right/typical.py"))).verdict, "pass");
  });

  test("holds a solution to its own host", async () => {
    const elsewhere = await serveSite();
    const { verdict } = await checked(shared, `function solution(m, n, board) { fetch(${JSON.stringify(elsewhere.url)}).catch(() => {}); return 0 }`);
    elsewhere.close();
    assert.equal(verdict, "wrong-answer"); // so the request was made
    assert.deepEqual(elsewhere.requests, []);
  });

  test("offers the command and the tricky boards for Java", async () => {
    const { error } = await checked(shared, fixture("right/static.java"));
    assert.match(error, /^Java cannot run in a browser.*f4b check Solution.java/);
    assert.ok(error.includes(f4b(["gen", "--tricky", "--answers", "--format", "programmers"]).trim()));
  });

  test("says when a download fails, tries again, and then has it cached", async () => {
    const page = await visit();
    site.refuse = "typescript-";
    assert.match((await checked(page, fixture("layouts/stacks_recursive.ts"))).error, /could not be fetched/);
    site.refuse = undefined;
    await page.click("#retry");
    await page.locator('[data-verdict="pass"]').waitFor();
    site.refuse = ".wasm";
    await page.reload();
    await page.click("#run"); // on the draft
    await page.locator('[data-verdict="pass"]').waitFor();
    site.refuse = undefined;
    assert.equal(page.url(), site.url);
    await page.close();
  });

  test("opens a draft of version 1, and gives it back after the example", async () => {
    await shared.evaluate(() => localStorage.setItem("f4b-draft", '{"version":1,"code":"function mine() {}","language":"typescript"}'));
    await shared.reload();
    assert.equal(await shared.inputValue("#language"), "typescript");
    await shared.click("#example");
    await shared.locator('[data-verdict="wrong-answer"]').waitFor({ timeout: 60_000 });
    await shared.click("#example");
    assert.equal(await shared.textContent(".cm-content"), "function mine() {}");
    await shared.selectOption("#language", ""); // later tests paste other languages into this page
  });

  test("explores a board by link, paste, paint and undo", async () => {
    const page = await visit("#v=1&size=3x2&board=_B-AA-AA&round=1");
    const answer = (number) => page.locator("#answer", { hasText: new RegExp(`^Answer ${number}:`) }).waitFor();
    await answer(4);
    assert.equal(await page.textContent("#total"), "4");

    await page.fill("#paste", "[[None, 'A', 'B'],\n ['B', 'B', 'B']]");
    await answer(0);
    assert.match(await page.textContent("#remarks"), /"None" is read as an empty cell/);
    await page.locator("#painter").focus();
    for (const key of ["ArrowRight", "b"]) await page.keyboard.press(key);
    await answer(4);
    await page.getByRole("button", { name: "empty" }).click();
    await page.locator("#painter canvas").click({ position: { x: 27 + 44 * 2.5, y: 27 + 22 } });
    await page.waitForURL(/board=_B_-BBB/);
    await page.click("#undo");
    await answer(4);
    await page.fill("#rows", "6");
    await page.fill("#cols", "6");
    await page.click("#deepest");
    await answer(32);

    await page.fill("#paste", "AAB\nA0B");
    await page.locator("#remarks", { hasText: "line 2, column 2: '0' is not a block" }).waitFor();
    for (const [label, name, start] of [["PNG", "cascade.png", "\x89PNG"], ["Blog post", "post.md.zip", "PK"]]) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: `Save: ${label}` }).click()]);
      assert.equal(download.suggestedFilename(), name);
      assert.ok(readFileSync(await download.path(), "latin1").startsWith(start));
    }
    for (const damaged of ["#v=1&size=3x2&board=_B-AA", "#v=1&size=1x9&board=<img src>"]) {
      await page.goto(site.url + damaged);
      await page.locator("#remarks", { hasText: "This link is damaged" }).waitFor();
    }
    await page.close();
  });

  test("plays an algorithm, and keeps the choice in a link of version 2", async () => {
    const page = await visit("#v=2&algorithm=queue&size=3x2&board=_B-AA-AA&round=1-2");
    await page.locator("#text", { hasText: "(1, 0) matches right and below" }).waitFor();
    assert.equal(await page.inputValue("#algorithm"), "queue");
    assert.match(await page.textContent("#answer"), /^Answer 4:/);
    await page.selectOption("#algorithm", "columns");
    await page.waitForURL(/#v=2&algorithm=columns&size=3x2&board=_B-AA-AA&round=1-1$/);
    await assertAccessible(page);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save: SVG" }).click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /A list for each column/);

    await page.fill("#rows", "31");
    await page.locator("#rows").blur();
    await page.locator(".player .note", { hasText: "The rule is shown instead" }).waitFor();
    await page.goto(`${site.url}#v=1&size=2x2&board=AA-AA&round=1-marked`);
    await page.locator("#text", { hasText: "4 A removed" }).waitFor();
    assert.equal(await page.inputValue("#algorithm"), "");
    await page.goto(`${site.url}#v=2&algorithm=other&size=2x2&board=AA-AA&round=1`);
    await page.locator("#remarks", { hasText: "This link is damaged" }).waitFor();
    await page.close();
  });

  test("steps through a wrong solution, and a right one on any board", async () => {
    for (const name of ["slips/p01_visited_not_reset.py", "slips/c04_memset_size.cpp"]) {
      await checked(shared, fixture(name));
      assert.match(await shared.textContent("#result #caption"), /^Round 2, step 1 .* still has cells from an earlier round/, name);
    }
    await checked(shared, fixture("right/typical.py"));
    await shared.fill("#step-board", "A.\nAA");
    await shared.click("#step");
    await shared.locator("#result .fault", { hasText: "outside the puzzle's limits" }).waitFor();
    await shared.fill("#step-board", "BC\nAA\nAA");
    await shared.click("#step");
    await shared.locator("#result #caption", { hasText: "3 × 2 board" }).waitFor();
    await shared.keyboard.press("End");
    assert.equal(await shared.textContent("#result #text"), "It returns 4, and the right answer is 4.");
    await assertAccessible(shared);
  });

  test("keeps the player where it is when the fix arrives", async () => {
    await checked(shared, fixture("slips/p05_deque_stale.py"));
    await shared.locator("#result #play").press("End");
    await shared.locator("#result .fix").waitFor({ timeout: 120_000 });
    assert.match(await shared.textContent("#result #title"), /^The end/);
  });

  test("is clean under axe and fits a phone, in both languages and both schemes", async () => {
    for (const options of [{ locale: "ko-KR", colorScheme: "dark", viewport: { width: 360, height: 700 } }, {}]) {
      const page = await visit("", options);
      assert.equal(await page.getAttribute("html", "lang"), options.locale ? "ko" : "en");
      for (const next of [() => {}, () => checked(page, fixture("wrong/first_row.js")), () => page.click("#to-explore").then(() => page.locator("#explore #play").waitFor())]) {
        await next();
        await assertAccessible(page);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
      await page.close();
    }
  });
});
