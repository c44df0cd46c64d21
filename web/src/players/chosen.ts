import { remembered } from "../shell/remembered.svelte";

/** The id of the player whose reports are shown. */
export const chosenPlayer = remembered("player", "");
