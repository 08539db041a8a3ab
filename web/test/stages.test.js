// From an empty editor to a pass, a stage at a time. Build the site first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { assertAccessible, checked, root, searched, shown, skip, useSite } from "./browser.js";

const draft = (name) => readFileSync(path.join(root, "testdata", "stages", name), "utf8");
const statesOn = (page) => page.$$eval(".stages li", (stages) => stages.map(({ dataset }) => dataset.state));

describe("the stages on the site", { skip }, () => {
  const { visit } = useSite();

  test("offers an empty editor the chosen language's skeleton, and says what to write first", async () => {
    const page = await visit();
    await page.selectOption("#language", "javascript");
    await page.click("#skeleton");
    assert.match(await page.textContent(".cm-content"), /^function solution\(m, n, board\)/);
    await shown(page, ".next", /^Next: the search/);
    assert.deepEqual(await statesOn(page), ["missing", "missing", "missing", "missing", "unknown", "unknown"]);
    assert.ok(await page.isHidden("#skeleton"), "it would replace the user's code");
  });

  test("says which stages have turned right since the check before", async () => {
    const page = await visit();
    await checked(page, draft("only-prints.py"));
    assert.equal(await page.locator(".turned").count(), 0);
    await checked(page, draft("no-fall.py"));
    assert.equal(await page.textContent(".turned"), "Turned right: count.");
    await assertAccessible(page);
    await checked(page, draft("no-fall.py"));
    assert.equal(await page.locator(".turned").count(), 0);
  });

  test("marks the gap of a missing line, and lights no line as faulty", async () => {
    const page = await visit();
    const { fix } = await searched(page, draft("strings.py"));
    assert.equal(fix.added.length, 1);
    assert.equal(await page.locator(".cm-line.before-gap").count(), 1);
    assert.equal(await page.locator(".cm-line.lit").count(), 0);
  });
});
