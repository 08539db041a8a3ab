// The built site's verdicts, in Chromium. Build it first: go -C tools run ./site
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import {
  SAMPLE_LINK, answered, assertAccessible, checked, executablePath, f4b, paste, root, searched, serveSite, shown, skip, slow, solution, solutionsFolder, useSite,
} from "./browser.js";

describe("the site", { skip }, () => {
  const { site, visit } = useSite();
  let shared;

  before(async () => {
    shared = await visit();
    await checked(shared, "no code"); // so that it has its WebAssembly before a test holds that back
  });

  /** The page's first request for the Go code never ends, but a second one would. */
  async function visitWithAStalledDownload(address) {
    const requestsBefore = site.requests.length;
    site.hold = "f4b.wasm";
    try {
      const page = await visit(address);
      while (!site.requests.slice(requestsBefore).includes("f4b.wasm")) await sleep(50);
      return page;
    } finally {
      site.hold = undefined;
    }
  }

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

  test("gives the command's verdicts, counterexamples, causes and traces", slow, async () => {
    // Left out: what a browser lacks (numpy, processes, a limit on memory), and what depends on chance, on a Python's own order
    // of a set, or takes seconds by design.
    const unlike = /numpy|endless\.py|memory|flaky|slow|loud|exponential|kept.table|set-order|import\.py/;
    const names = ["right", "wrong", "kept", "broken"].flatMap((folder) => readdirSync(path.join(solutionsFolder(), folder)).map((name) => `${folder}/${name}`));
    const chosen = [...names.filter((name) => /\.(py|m?js|ts)$/.test(name) && !unlike.test(name)), "layouts/stacks_recursive.ts", "right/own_names.cpp", "wrong/marker_x.cpp", "kept/visual-studio.cpp", "kept/reads-outside.cpp", "kept/visited-outside.cpp", "broken/syntax.cpp"];
    // Time may end the gathering of evidence, and shrinking, sooner on a slow machine. That shows in how many
    // boards a fault has taken, and in the counterexample of a solution that fails only on large boards.
    // The causes of these solutions are clear from the first boards, and a pass takes a small part of its time.
    const shrinksForSeconds = "wrong/hundred_rounds.py";
    const gist = ({ verdict, boards, counterexample, diagnoses, trace, crash, line, warnings }, name) => ({
      verdict, causes: diagnoses?.map(({ id }) => id), line: crash?.line ?? line,
      ...(verdict === "pass" && { boards }),
      ...(name !== shrinksForSeconds && { counterexample, trace }),
      warnings: solution(name).includes("require(") || name.endsWith(".mjs") // a browser has no modules to give
        ? [] : (warnings ?? []).filter(({ id }) => id !== "slow").map(({ id, line }) => [id, line]),
    });
    const results = f4b(["check", "--json", "--no-fix", ...chosen.map((name) => path.join(solutionsFolder(), name))]).trim().split("\n").map((line) => JSON.parse(line));
    assert.ok(chosen.length > 40);
    const [onSite, byCommand] = [{}, {}];
    for (const [i, name] of chosen.entries()) {
      await shared.selectOption("#language", "");
      [onSite[name], byCommand[name]] = [gist(await checked(shared, solution(name), name === "broken/syntax.cpp" && "cpp"), name), gist(results[i], name)];
    }
    await shared.selectOption("#language", "");
    assert.deepEqual(onSite, byCommand);
  });

  /** Checks an example with an idle line before its rounds, which makes it many times as slow on any machine. */
  async function assertReviewed(name, idle) {
    const lines = readFileSync(path.join(root, "examples", name), "utf8").split("\n");
    const at = lines.findIndex((line) => line.includes("while "));
    const { verdict, review } = await searched(shared, lines.toSpliced(at + 1, 0, `        ${idle}`).join("\n"));
    assert.deepEqual([verdict, review.line], ["pass", at + 2], name);
    assert.match(await shared.textContent("#result"), /Our example .* takes .* runs most: .* go to Explore a board/s);
  }

  test("reviews a pass", async () => {
    await assertReviewed("python/columns.py", "for _ in range(m * n * m * n // 10): removed += 0");
    await assertReviewed("javascript/columns.js", "for (let i = 0; i < m * n * m * n / 10; i++) removed += 0;");
  });

  test("reviews a pass in C++", slow, () => assertReviewed("cpp/queue.cpp", "for (int i = 0; i < m * n * m * n; i++) removed += 0;"));

  const passes = (name) => readFileSync(path.join(root, "testdata", "passes", name), "utf8");

  test("waits for a solution to start while an endless top-level statement is found out", slow, async () => {
    const { verdict, line, mended } = await checked(shared, `for (;;);\n${solution("right/filtered.js")}`);
    assert.deepEqual([verdict, line, mended.verdict], ["error", 1, "pass"]);
  });

  test("checks a file as it is written, as the command does", slow, async () => {
    const gist = ({ verdict, line, fix, mended, warnings }) => ({ verdict, line, text: fix?.text, then: mended?.verdict, warnings: warnings?.map(({ id, line }) => [id, line]) });
    for (const name of [
      "global-with-leftover-test.py", "top-call-crashes.py", "nbsp.py", "loud.py", "right-captured-print.py", "two-problems.md",
      "coloured-answer.js", "no-includes.cpp", "broken-main.cpp", "global-erase.cpp", "sized-array.cpp",
    ]) {
      const byCommand = JSON.parse(f4b(["check", "--json", path.join(root, "testdata", "passes", name)]));
      assert.deepEqual(gist(await checked(shared, passes(name))), gist(byCommand), name);
    }
    assert.equal((await checked(shared, passes("returns-half.cpp"))).verdict, "wrong-answer");
  });

  test("applies a mend, and lists what to do before submitting", async () => {
    await checked(shared, passes("nbsp.py"));
    assert.match(await shared.textContent(".fix h3"), /Apart from that, your function is right/);
    await shared.getByText("Show the change").click();
    await shared.click("#apply");
    await shared.click("#run");
    await shown(shared, "#result .verdict", /^Passed/);
    await checked(shared, passes("loud.py"));
    assert.match(await shared.textContent("#result"), /To submit it:line 7: remove this print/);
    await assertAccessible(shared);
  });

  test("gives memset its header", slow, async () => {
    const stale = solution("right/one_pass.cpp").replace(/( +while \(true\) \{\n) +vector<vector<int>> found.*\n/, "    int found[30][30] = {};\n$1");
    const { fix } = await searched(shared, stale);
    assert.match(fix.text, /^#include <cstring>$[^]*memset|found\[30\]\[30\] = \{\};\n +int before/m);
    const { verdict, mended } = await checked(shared, stale.replace("int before", "memset(found, 0, sizeof found); $&"));
    assert.deepEqual([verdict, mended.verdict], ["error", "pass"]);
  });

  test("says that a solution never ends only when that is seen", slow, async () => {
    const table = "$&\n        t = [len([0 for _ in range(5000)]) for _ in range(10**5 * (board == ['AA', 'AA'])) if time.time() < start + 1.5]";
    const timed = solution("right/floor.py").replace("answer = 0", "answer, start = 0, time.time()");
    const slow = await checked(shared, `import time\n${timed.replace("while True:", table)}`);
    assert.equal(slow.verdict, "pass");
    const unseen = await checked(shared, "def solution(m, n, board):\n    for i in range(10**12):\n        pass");
    assert.equal(unseen.timeout, "did-not-finish");
    assert.equal((await checked(shared, solution("wrong/no_empty_check.py"))).timeout, "never-ends");
  });

  test("gives a solution none of its worker's own names", async () => {
    const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const { counterexample } = await checked(shared, `function solution(rows, cols, board) { return [${letters.map((name) => `typeof ${name}`)}].filter((type) => type !== "undefined").length }`);
    assert.equal(counterexample.got, 0);
  });

  test("says in plain words what a browser has run out of, or lacks", slow, async () => {
    const huge = await checked(shared, solution("right/one_pass.cpp").replace("int answer = 0;", "$& vector<vector<int>> huge(100000, vector<int>(100000));"));
    assert.equal(huge.crash.text, "out of memory");
    assert.match((await checked(shared, solution("right/numpy_arrays.py"))).error, /^This is a limit of the browser.*numpy/);
    assert.equal((await checked(shared, `import numpy\n${solution("right/floor.py")}`)).verdict, "pass");
  });

  test("lets no copy reach beyond the browser's Python", async () => {
    const { verdict, unsearched } = await searched(shared, `import js\n${solution("right/floor.py").replace("answer = 0", "answer = 1; js.Math")}`);
    assert.deepEqual([verdict, unsearched], ["wrong-answer", "line 1: it uses js, which may do more than compute"]);
    assert.equal((await checked(shared, `import js\n${solution("right/floor.py")}`)).warnings, undefined); // the guard has gone again
  });

  test("gives a set the same order on every visit", async () => {
    const code = "def solution(m, n, board):\n    return hash('AA') % 99991";
    const [first, second] = [await checked(shared, code), await checked(await visit(), code)];
    assert.equal(first.counterexample.got, second.counterexample.got);
  });

  test("lights the lines, and shows output as text", async () => {
    await searched(shared, solution("kept/top-row-stays.py").replace("answer = 0", "answer = 0; print('<img src=x>')"));
    assert.match(await shared.textContent(".cm-line.lit"), /range\(/);
    assert.match(await shared.textContent("#result"), /<img src=x>/);
    assert.equal(await shared.locator("#result img").count(), 0);
    await checked(shared, solution("broken/syntax.js"));
    assert.match(await shared.textContent(".cm-line.lit"), /return 0 0/);
  });

  test("takes a fenced paste as the command does, and lights its lines where they stand", async () => {
    const post = `My try:\n\n\`\`\`python\n${solution("kept/top-row-stays.py")}\`\`\`\n`;
    const { verdict, trace } = await searched(shared, post);
    assert.equal(verdict, "wrong-answer");
    assert.deepEqual(trace, JSON.parse(f4b(["check", "--json", "-"], post)).trace);
    assert.match(await shared.textContent(".cm-line.lit"), /range\(/);
  });

  test("finds the command's fix, in each language", slow, async () => {
    for (const name of ["slips/p05_deque_stale.py", "slips/j02_default_sort.js", "slips/c03_rangefor_copy.cpp"]) {
      const { lines, text } = JSON.parse(f4b(["check", "--json", path.join(solutionsFolder(), name)])).fix;
      const { fix } = await searched(shared, solution(name));
      assert.deepEqual({ lines: fix?.lines, text: fix?.text }, { lines, text }, name);
    }
    const { fix } = await searched(shared, solution("layouts/stacks_recursive.ts").replace("x + 1 < stacks", "x + 2 < stacks"));
    assert.deepEqual(fix.lines, [9]);
  });

  test("keeps the change back, and then applies it and takes it back", async () => {
    const code = () => shared.evaluate(() => JSON.parse(localStorage["f4b-draft"]).code);
    const wrong = solution("slips/p09_break_for_continue.py");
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
    await paste(shared, solution("wrong/flood.py"));
    await shared.click("#run");
    await shared.waitForSelector("#result .verdict");
    assert.match(await shared.textContent("#status"), /Trying small changes/);
    await shared.getByRole("button", { name: "Stop" }).click();
    assert.match(await shared.textContent("#result .verdict"), /^Wrong answer/);
    assert.ok((await shared.locator("button.line").count()) > 0);
  });

  test("outlives endless loops, endless output and huge allocations", slow, async () => {
    for (const code of [
      "function solution(m, n, board) { for (;;) console.log('again') }",
      "function solution(m, n, board) { return new Array(2 ** 30).fill(0).length }",
      "function solution(m, n, board) { return /(a+)+b/.test('a'.repeat(99)) }",
      "def solution(m, n, board):\n    return len([0] * 10**10)",
    ]) {
      assert.match((await checked(shared, code)).verdict, /^(timeout|crash)$/, code);
    }
  });

  // The sandbox's process does crash here. Playwright takes that for a crash of the page, and Puppeteer's own flags put both in one process.
  test("outlives JavaScript that fills the memory", slow, async (t) => {
    const quiet = ["--headless", "--no-first-run", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
    const args = [...quiet, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), "--js-flags=--max-old-space-size=1000"];
    const browser = await puppeteer.launch({ executablePath, ignoreDefaultArgs: true, args });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.url);
    for (const item of ["new Array(1e6).fill(1)", "[m, n]"]) {
      assert.match((await checked(page, `function solution(m, n, board) { const all = []; for (;;) all.push(${item}) }`)).verdict, /^(timeout|crash)$/, item);
    }
  });

  test("tells a limit of the browser from a fault of the solution", slow, async () => {
    // As it is, it just fits the stack once the browser has optimised Python. With a call more at each level it never does.
    const deep = await checked(shared, solution("browser/deep-recursion.py").replace("sum(spread(c + dc, r + dr, hit, seen)", "sum(sum(spread(c + dc, r + dr, hit, seen) for _ in [0])"));
    assert.deepEqual([deep.verdict, deep.warnings.map(({ id }) => id)], ["pass", ["browser-limit"]]);
    assert.match(await shared.textContent("#result"), /could not be checked\. This is a limit of the browser.*f4b check Solution\.py/);
    await shared.fill("#step-board", Array(30).fill("A".repeat(30)).join("\n"));
    await shared.click("#step");
    await shown(shared, "#result .fault", /^This is a limit of the browser/);
    const wrong = await checked(shared, solution("browser/deep-recursion.py").replace("len(hit)", "len(seen) * 4"));
    assert.equal(wrong.verdict, "wrong-answer");
    const endlessIfWide = `${solution("right/filtered.js").replace("solution", "right")}
      function solution(m, n, board) { return m > 2 && n > 20 ? 1 + solution(m, n, board) : right(m, n, board) }`;
    assert.equal((await checked(shared, endlessIfWide)).verdict, "crash");

    const right = solution("browser/big-local-array.cpp");
    const withStatement = (statement) => right.replace("int answer = 0;", `int answer = 0; ${statement}`);
    const withGlobal = withStatement("wide[m][n] = clock();").replace("int solution", "#include <ctime>\nint wide[3000][3000];\n$&");
    assert.equal((await checked(shared, withGlobal)).verdict, "pass");
    for (const [code, lacking] of [
      [withStatement("try { answer = 0; } catch (...) {}"), /no try, catch or throw/],
      [withStatement('if (m > 30) system("pause");'), /no system here/],
      [`#include <csignal>\n${right}`, /no signal\.h here/],
      [withGlobal.replaceAll("3000", "17000"), /global arrays/],
    ]) {
      const { verdict, error } = await checked(shared, code);
      assert.equal(verdict, "error");
      assert.match(error, /^This is a limit of the browser/);
      assert.match(error, lacking);
    }
  });

  test("blames what does not link on the right one", slow, async () => {
    const returning = (before, value) => `#include <string>\n#include <vector>\nusing namespace std;\n${before}\nint solution(int m, int n, vector<string> b) { return ${value}; }`;
    assert.match((await checked(shared, returning("extern int total;", "total"))).error, /does not compile/);
    assert.match((await checked(shared, returning("int fall();", "fall()"))).error, /does not compile/);
    assert.match((await checked(shared, returning("int f4b_cells[2];", "b[0].substr(1).size()"))).error, /a failure of f4b/);
  });

  test("has memory left for the compiler, Python and a picture after running C++", slow, async (t) => {
    t.after(() => (site.prefixes = {}));
    // The worst that can happen by chance: after each batch, the boards' old memories fill all the room that there is.
    site.prefixes["wasi.js"] = `{
      const [held, post] = [[], postMessage];
      addEventListener("message", () => (held.length = 0));
      self.postMessage = (message) => {
        try { while (held.length < 1000) held.push(new WebAssembly.Memory({ initial: 1 })) } catch { /* it is full */ }
        post(message);
      };
    }`;
    const page = await visit();
    const { trace, fix } = await searched(page, solution("slips/c04_memset_size.cpp"));
    assert.ok(trace && fix); // each takes another build
    await page.click("#to-explore");
    await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "PNG" }).click()]);
    await page.click("#to-check");
    assert.equal((await checked(page, solution("right/typical.py"))).verdict, "pass");
  });

  test("ends an endless recursion in Python without bringing Python down", slow, async () => {
    const logged = [];
    shared.on("console", (message) => logged.push(message.text()));
    const { counterexample } = await checked(shared, solution("browser/endless-recursion.py"));
    assert.deepEqual(counterexample.board, ["AA", "AA"]);
    assert.deepEqual(logged.filter((text) => /fatal error/.test(text)), []); // each would cost seconds, to start it again
  });

  test("stops, and then checks again", async () => {
    await paste(shared, "def solution(m, n, board):\n    return sum(range(10**12))");
    await shared.click("#run");
    await shared.click("#stop");
    assert.equal(await shared.textContent("#result"), "Stopped.");
    assert.equal((await checked(shared, solution("right/typical.py"))).verdict, "pass");
  });

  test("ends a worker that is still at work after a stop", slow, async (t) => {
    t.after(() => (site.prefixes = {}));
    // No limit applies while a tool, such as a compiler, reads a solution.
    site.prefixes["typescript.js"] = `addEventListener("message", ({ data }) => {
      if (data.method === "tool" && JSON.stringify(data.args).includes("// sticks")) for (console.log("stuck"); ; );
    });`;
    const page = await visit();
    const typed = solution("layouts/stacks_recursive.ts");
    await paste(page, `${typed}// sticks`);
    await Promise.all([page.waitForEvent("console", { predicate: (message) => message.text() === "stuck", timeout: 120_000 }), page.click("#run")]);
    await page.click("#stop");
    await paste(page, typed);
    await page.click("#run");
    await shown(page, "#result .verdict", /^Passed/);
  });

  test("keeps Python loaded through a stop", slow, async () => {
    const page = await visit();
    const busy = `${solution("right/typical.py").replace("def solution", "def right")}
def solution(m, n, board):
    sum(range(100_000))
    return right(m, n, board)`;
    await paste(page, busy);
    await page.click("#run");
    await shown(page, "#status", /^Checking/);
    const started = [];
    page.on("worker", (worker) => started.push(worker.url()));
    await page.click("#stop");
    assert.equal((await checked(page, solution("kept/top-row-stays.py"))).verdict, "wrong-answer");
    assert.equal((await checked(page, solution("right/typical.py"))).verdict, "pass"); // which stops the search for a fix
    assert.deepEqual(started, []);
  });

  test("tries every board after the page has stood still for a minute", async (t) => {
    t.after(() => (site.prefixes = {}));
    site.prefixes["core.js"] = `{
      const [now, post] = [performance.now.bind(performance), postMessage];
      let lost = 0;
      performance.now = () => now() + lost;
      self.postMessage = (message, ...rest) => {
        if (message.news?.boards) setTimeout(() => (lost = 60_000)); // while the next boards are being run
        post(message, ...rest);
      };
    }`;
    const { verdict, boards } = await checked(await visit(), solution("right/filtered.js"));
    assert.deepEqual([verdict, boards], ["pass", 1000]);
  });

  test("holds a solution to its own host", async () => {
    const elsewhere = await serveSite();
    const { verdict } = await checked(shared, `function solution(m, n, board) { fetch(${JSON.stringify(elsewhere.url)}).catch(() => {}); return 0 }`);
    elsewhere.close();
    assert.equal(verdict, "wrong-answer"); // so the request was made
    assert.deepEqual(elsewhere.requests, []);
  });

  test("says when a download fails, tries again, and then has it cached", async () => {
    const page = await visit();
    site.refuse = "typescript-";
    assert.match((await checked(page, solution("layouts/stacks_recursive.ts"))).error, /could not be fetched/);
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

  test("checks new code while the download for the last check is being broken off", async (t) => {
    t.after(() => (site.prefixes = {}));
    site.prefixes["core.js"] = `{
      const prompt = fetch;
      self.fetch = (...args) => prompt(...args).catch((error) => new Promise((_, reject) => setTimeout(reject, 500, error)));
    }`;
    const page = await visitWithAStalledDownload();
    await paste(page, "function solution() {}");
    await page.click("#run");
    assert.equal((await checked(page, solution("right/filtered.js"))).verdict, "pass");
  });

  test("answers for a board that was waiting for a download when a check was stopped", async () => {
    const page = await visitWithAStalledDownload(SAMPLE_LINK);
    await page.click("#to-check");
    await page.click("#example");
    await page.click("#stop");
    await page.click("#to-explore");
    await answered(page, 14);
  });

  test("steps through a wrong solution, and a right one on any board", async () => {
    // The short memset misses only the lowest row of its counterexample, which round 2 is the first to mark.
    for (const [name, round] of [["slips/p01_visited_not_reset.py", 2], ["slips/c04_memset_size.cpp", 3]]) {
      await checked(shared, solution(name));
      const caption = new RegExp(`^Round ${round}, step 1 .* still has cells from an earlier round`);
      assert.match(await shared.textContent("#result #caption"), caption, name);
    }
    await checked(shared, solution("right/typical.py"));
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
    await checked(shared, solution("slips/p05_deque_stale.py"));
    await shared.locator("#result #play").press("End");
    await shared.locator("#result .fix").waitFor({ timeout: 120_000 });
    assert.match(await shared.textContent("#result #title"), /^The end/);
  });

  test("is clean under axe and fits a phone, in both languages and both schemes", async () => {
    for (const options of [{ locale: "ko-KR", colorScheme: "dark", viewport: { width: 360, height: 700 } }, {}]) {
      const page = await visit("", options);
      assert.equal(await page.getAttribute("html", "lang"), options.locale ? "ko" : "en");
      for (const next of [() => {}, () => checked(page, solution("wrong/first_row.js")), () => page.click("#to-explore").then(() => page.locator("#explore #play").waitFor())]) {
        await next();
        await assertAccessible(page);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
      await page.close();
    }
  });
});
