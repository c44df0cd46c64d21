import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();
const [CIRCLE, BOUNDARY] = ["layout/no-circles", "boundaries/dependencies"];

test.each([
  ["a circle of components", "base/ui/Icon.svelte", "./Button.svelte", [CIRCLE]],
  ["a circle of modules", "data/library/changes.ts", "./store", [CIRCLE]],
  ["a circle of folders alone", "features/offline/new.ts", "../start", [CIRCLE]],
  ["base using data", "base/new/New.svelte", "../../data/library/store", [BOUNDARY]],
  ["data using a feature", "data/new/new.ts", "../../features/review", [BOUNDARY]],
  ["a feature using the app", "features/new/new.ts", "../../App.svelte", [BOUNDARY]],
  ["a way round index.ts", "features/new/New.svelte", "../review/cursor.svelte", [BOUNDARY]],
  ["nothing in a use of index.ts", "features/new/New.svelte", "../review", []],
])("the lint finds %s", { timeout: 60_000 }, async (_, file, target, broken) => {
  const code = `import "${target}";`;
  const text = file.endsWith(".svelte") ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(broken);
});
