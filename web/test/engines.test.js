// The site's main jobs, in Firefox and WebKit. Build it first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SAMPLE_LINK, answered, checked, f4b, paste, searched, serveSite, shown, solution, solutionsFolder } from "./browser.js";
import { engines } from "./engines.js";

const gist = ({ verdict, counterexample, diagnoses, trace, crash }) => ({ verdict, counterexample, trace, causes: diagnoses?.map(({ id }) => id), line: crash?.line });
const byCommand = (name, ...flags) => JSON.parse(f4b(["check", "--json", ...flags, path.join(solutionsFolder(), name)]));
const click = (page, selector) => page.evaluate((found) => document.querySelector(found).click(), selector);

/** Waits until none of a browser's threads is running, as one in an endless loop always is. */
async function becomesIdle(page) {
  const isRunning = () => /^R/m.test(execFileSync("ps", ["-L", "-s", String(page.pid), "-o", "stat="], { encoding: "utf8" }));
  const MOST_LOOKS = 600;
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    if (!isRunning()) return true;
    await sleep(100);
  }
  return false;
}

for (const { name: engine, open, skip } of engines) {
  describe(`in ${engine}`, { skip }, () => {
    let page, site;

    async function visit(address = "") {
      await page.goto("about:blank");
      await page.goto(`${site.url}?lang=en${address}`);
      await shown(page, "nav");
    }

    before(async () => {
      [page, site] = [await open(), await serveSite()];
      await visit();
    });
    after(async () => (await page.close(), site.close()));

    test("gives the command's verdicts", async () => {
      for (const name of ["right/filtered.js", "wrong/throws.js", "kept/joined-string.ts", "right/typical.py", "wrong/no_empty_check.py", "browser/big-local-array.cpp"]) {
        assert.deepEqual(gist(await checked(page, solution(name))), gist(byCommand(name, "--no-fix")), name);
      }
    });

    test("finds the fix, applies it, and keeps the draft", async () => {
      const name = "slips/p09_break_for_continue.py";
      const { fix } = await searched(page, solution(name));
      assert.equal(fix.text, byCommand(name).fix.text);
      await click(page, "#apply");
      await shown(page, "#old");
      await visit();
      await click(page, "#run");
      await shown(page, "#result .verdict", /^Passed/);
    });

    test("blames no solution for a small stack", async () => {
      assert.equal((await checked(page, solution("browser/deep-recursion.py"))).verdict, "pass");
      assert.equal((await checked(page, "function solution(m, n, board) { return 1 + solution(m, n, board) }")).crash.text, "a stack overflow");
    });

    test("blames no solution for the time that the browser stood still", async () => {
      await paste(page, `${solution("right/filtered.js").replace("solution", "quick")}
        function solution(m, n, board) { const end = Date.now() + 5; while (Date.now() < end); return quick(m, n, board) }`);
      await click(page, "#run");
      await shown(page, "#status", /^Checking/);
      // One pause would prove little: it may fall between two boards, and a batch that is lost is sent again anyway.
      for (let pauses = 0; pauses < 4; pauses++) {
        await sleep(300);
        process.kill(-page.pid, "SIGSTOP");
        await sleep(1200); // just past the second that a board gets
        process.kill(-page.pid, "SIGCONT");
      }
      assert.match(await shown(page, "#result .verdict"), /^Passed/);
      assert.doesNotMatch(await shown(page, "#result"), /Warning/);
    });

    test("tells why a loop never ends, and leaves nothing running", async () => {
      const inPython = "import itertools\ndef solution(m, n, board):\n    for i in itertools.count():\n        pass";
      assert.equal((await checked(page, inPython)).timeout, "never-ends");
      const name = "browser/never-ends.cpp";
      assert.deepEqual(gist(await checked(page, solution(name))), gist(byCommand(name, "--no-fix")));
      await click(page, "#stop");
      assert.ok(await becomesIdle(page));
    });

    test("opens a link, steps, reads a paste and draws a file", async () => {
      await visit(SAMPLE_LINK);
      await answered(page, 14);
      await click(page, "#explore #forwardRound");
      await shown(page, "#explore #title", /^Round 2$/);
      await page.evaluate(() => Object.assign(document.querySelector("#paste"), { value: '["AAA", "AAA"]' }).dispatchEvent(new Event("input")));
      await answered(page, 6);
      await page.evaluate(() => {
        HTMLAnchorElement.prototype.click = () => {}; // or a dialog would ask where to save
      });
      await click(page, ".saves button");
      await shown(page, "#saving", /^cascade\.png is ready/);
    });
  });
}
