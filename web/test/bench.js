// The site's budgets. Build the site first.
import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { checked, f4b, launch, millisecondsOfAStep, root, scratch, serveSite, solutionsFolder } from "./browser.js";

const built = path.join(root, "dist", "site");
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
for (const name of readdirSync(built).filter((name) => /^(f4b.wasm|main.js|\w+-\w+)$/.test(name))) {
  const files = statSync(path.join(built, name)).isDirectory() ? readdirSync(path.join(built, name)).map((file) => path.join(name, file)) : [name];
  const sizes = files.map((file) => readFileSync(path.join(built, file))).map((data, i) => (files[i].endsWith(".gz") ? data : gzipSync(data)).length);
  console.log(name, megabytes(sizes.reduce((a, b) => a + b)), "gzipped");
}

const [browser, site] = [await launch(), await serveSite()];
const page = await browser.newPage();
await page.goto(site.url);
await page.evaluate(() => {
  document.getElementById("run").addEventListener("click", () => performance.mark("click"), true);
  for (const change of [{ childList: true }, { subtree: true, attributeFilter: ["data-json"] }]) { // the verdict, and then the fix
    new MutationObserver(() => performance.mark("shown")).observe(document.getElementById("result"), change);
  }
});
const sinceClick = () => page.evaluate(() => performance.measure("check", "click", "shown").duration);

for (const name of ["right/typical.py", "kept/top-row-stays.py", "wrong/no_empty_check.py", "browser/endless-recursion.py", "kept/iife.js", "wrong/first_row.js"]) {
  const file = path.join(solutionsFolder(), name);
  let [here, fixed, command] = [Infinity, Infinity, Infinity];
  for (let i = 0; i < 5; i++) {
    await checked(page, readFileSync(file, "utf8"));
    here = Math.min(here, await sinceClick());
    await page.locator("#status").waitFor({ state: "hidden", timeout: 120_000 });
    fixed = Math.min(fixed, await sinceClick());
    const start = performance.now();
    f4b(["check", "--no-fix", file]);
    command = Math.min(command, performance.now() - start);
  }
  console.log(name, `site ${here.toFixed()} ms, command ${command.toFixed()} ms, ratio ${(here / command).toFixed(2)}, with the search for a fix ${fixed.toFixed()} ms`);
}

// A step, with its drawing, on two boards of 30 × 30.
await page.emulateMedia({ reducedMotion: "reduce" });
const subjects = [[], ...["inplace", "columns", "queue"].map((id) => ["--algorithm", id]), ["--steps", "--solution", path.join(solutionsFolder(), "right/filtered.js")]];
for (const board of [["gen"], ["gen", "--deep"]]) {
  for (const flags of subjects) {
    const file = path.join(scratch, "steps.html");
    f4b(["explain", "-o", file, ...flags], f4b(board));
    await page.goto(pathToFileURL(file).href);
    console.log(board.join(" "), flags[1] ?? "rule", `${(await millisecondsOfAStep(page)).toFixed(2)} ms a step`);
  }
}
await browser.close();
site.close();
