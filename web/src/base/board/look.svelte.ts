import { settings } from "../settings/settings";

/** Puts the chosen board and pieces on the page. Run it as an effect. */
export function applyLook(): () => void {
  const [{ board, pieces }, sheet] = [settings, new CSSStyleSheet()];
  document.documentElement.dataset["board"] = board;
  document.adoptedStyleSheets = [sheet];
  if (pieces !== "classic") {
    void import("./pieces/shapes").then(({ rulesOf }) =>
      sheet.replaceSync(rulesOf(pieces).join("")),
    );
  }
  return () => (document.adoptedStyleSheets = []);
}
