import { expect, test } from "vitest";

import { matchRoute, type Route } from "./route";

const screen = () => ({});
const routes: Route[] = [
  { path: "/", title: "start", screen },
  { path: "/game/:id/:ply?", title: "game", screen },
  { claim: (url) => (url.pathname.endsWith("/r/x") ? { id: "x" } : null), title: "share", screen },
];
const match = (address: string) => matchRoute(routes, new URL(address, "https://host.test/app/"));

test.each([
  ["", "start", {}],
  ["#/game/a%20b", "game", { id: "a b" }],
  ["#/game/a/12/", "game", { id: "a", ply: "12" }],
  ["r/x?ply=3", "share", { id: "x" }],
  ["r/x#/game/a", "game", { id: "a" }],
])("%j opens the %s screen", (address, title, params) => {
  expect(match(address)).toMatchObject({ route: { title }, params });
});

test.each(["#/game", "#/game/a/1/2", "#/game/%E0", "#/games/a"])("%j opens none", (address) => {
  expect(match(address)).toBeUndefined();
});

test("a query keeps its slashes and question marks", () => {
  expect(match("#/?fen=8/8 w?")?.query.get("fen")).toBe("8/8 w?");
});
