<!-- @component The games of a file, to search and pick from. -->
<script lang="ts">
  import { nameOf, resultOf, tagOf } from "../../base/board/caption";
  import type { Entry } from "../../base/python/types";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";
  import { shelf } from "../../data/files/shelf.svelte";
  import { offerFiles } from "../queue";
  import GameRow from "./GameRow.svelte";
  import { Opener } from "./opener.svelte";
  import OpenerStatus from "./OpenerStatus.svelte";
  import { searcher } from "./search";

  const PAGE_SIZE = 50;
  const opener = new Opener();

  const games = $derived(shelf.listing?.games ?? []);
  const source = $derived(shelf.listing?.files.map((file) => file.name).join(", "));
  const find = $derived(searcher(games));
  const found = $derived(find(shelf.search));
  let shown = $state(PAGE_SIZE);
  let picked = $state.raw<Entry>();

  function counted(count: number): string {
    return `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;
  }

  function pick(game: Entry): void {
    picked = game;
    void opener.openEntry(game);
  }
</script>

{#if shelf.listing}
  <Page title={counted(games.length)} lead={source || "In the text that you pasted"}>
    {#snippet actions()}
      <Button onclick={() => offerFiles(shelf.listing?.files ?? [])}>Review many</Button>
    {/snippet}
    {#each shelf.listing.problems as problem, index (index)}
      <Notice tone="warning">{problem}</Notice>
    {/each}
    <div class="stack">
      <input
        type="search"
        aria-label="Search these games"
        placeholder="Search by player, event or year"
        autocomplete="off"
        bind:value={shelf.search}
        oninput={() => (shown = PAGE_SIZE)}
      />
      <p class={shelf.search ? "muted small" : "visually-hidden"} role="status">
        {#if shelf.search}{found.length ? `${counted(found.length)} found` : "No game found"}{/if}
      </p>
      {#if found.length}
        <ul class="list" aria-label="Games">
          {#each found.slice(0, shown) as game (game)}
            <GameRow
              white={nameOf(game, "white")}
              black={nameOf(game, "black")}
              details={[
                `Game ${String(game.index)}`,
                tagOf(game, "Date") ?? "",
                tagOf(game, "Event") ?? game.movetext.slice(0, 60),
              ]}
              result={resultOf(game) ?? ""}
              onclick={() => pick(game)}
            >
              {#if picked === game}<OpenerStatus {opener} />{/if}
            </GameRow>
          {/each}
        </ul>
      {/if}
      {#if found.length > shown}
        <Button icon="down" onclick={() => (shown += 4 * PAGE_SIZE)}>Show more</Button>
      {/if}
    </div>
  </Page>
{:else}
  <Page title="No file is open" lead="A file's list of games lasts until the page is reloaded.">
    <div><Button variant="primary" href="#/">Open a file</Button></div>
  </Page>
{/if}
