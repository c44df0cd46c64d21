// Works the "Check this device" page as a player would. Plain DOM, so that any browser runs it.
async () => {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 50));
    return find();
  };
  const button = (name) =>
    [...document.querySelectorAll("button")].find((each) => each.textContent.trim() === name);

  (await until(() => button("Quick check"))).click();
  await new Promise((resolve) => setTimeout(resolve));
  const verdict = await until(() => document.querySelector("[data-testid=verdict]"));

  let saved = new Blob();
  URL.createObjectURL = (blob) => ((saved = blob), "");
  HTMLAnchorElement.prototype.click = () => {};
  button("Save the reviews")?.click();
  return JSON.stringify({ verdict: verdict.textContent.trim(), reviews: await saved.text() });
}
