import { expect, test } from "vitest";

import { intentOf } from "./intent";

test.each([
  ["e4", { kind: "games" }],
  ["@e4", { kind: "username", user: "e4" }],
  ["Anna", { kind: "username", user: "Anna" }],
  ["https://lichess.org/@/ab", { kind: "address", address: "#/recent/lichess/ab" }],
  ["lichess.org/abcd1234", { kind: "address", address: "#/find?text=lichess.org%2Fabcd1234" }],
  ["1. e4 e5 {lichess.org/abcd1234}", { kind: "games" }],
])("%j asks for %j", (text, intent) => {
  expect(intentOf(text)).toEqual(intent);
});

test.each([
  ["See https://club.example/#/link/AbC_d-1/19.", "#/link/AbC_d-1/19"],
  [`https://club.example/r/${"a".repeat(22)}.`, `https://club.example/r/${"a".repeat(22)}`],
])("our own link %s is opened", (text, address) => {
  expect(intentOf(text)).toEqual({ kind: "address", address });
});
