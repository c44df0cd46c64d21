<!-- @component The share dialog's contents. Nothing leaves the device before "Create link". -->
<script lang="ts">
  import { onMount } from "svelte";

  import { titleOf } from "../../base/board/caption";
  import { messageOf } from "../../base/messageOf";
  import { call } from "../../base/python";
  import type { Review } from "../../base/python/types";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import { hasServer, newKey } from "./api";
  import { holdings } from "./holdings";
  import LinkBox from "./LinkBox.svelte";
  import { gameLink } from "./links";
  import { flushQuietly, keep, outbox, refresh } from "./outbox.svelte";
  import ShareCard from "./ShareCard.svelte";

  const { review, ply }: { review: Review; ply: number | undefined } = $props();

  let server = $state<boolean>();
  let names = $state(true);
  let wantsComments = $state(true);
  let busy = $state(false);
  let error = $state<string>();
  let linked = $state<string>();
  let game = $state("");

  const hasComments = $derived(Boolean(review.game.notes?.length));
  const comments = $derived(hasComments && names && wantsComments);
  const ofThisGame = $derived(
    outbox()
      .filter((each) => each.kind === "share")
      .filter((share) => share.game === game),
  );
  const shares = $derived(
    ofThisGame.filter(
      (s) => s.digest === review.report.digest && s.names === names && s.comments === comments,
    ),
  );
  const others = $derived(ofThisGame.filter((share) => !shares.includes(share)));
  const alreadyShared = $derived(shares.some(({ state }) => state !== "deleting"));
  const onlyHere = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  onMount(() => {
    void working(async () => {
      server = await hasServer();
      if (!server) return;
      await refresh();
      game = await call("identify_game", { game: review.game });
    });
  });

  async function working(work: () => Promise<void>): Promise<void> {
    busy = true;
    error = linked = undefined;
    try {
      await work();
    } catch (failure) {
      error = messageOf(failure);
    } finally {
      busy = false;
    }
  }

  async function upload(): Promise<void> {
    const key = newKey();
    game = await call("identify_game", { game: review.game });
    const included = { names, comments };
    const { id, delete_token, body } = await call("prepare_share", { review, key, ...included });
    await keep({
      kind: "share",
      key,
      id,
      deleteToken: delete_token,
      digest: review.report.digest,
      rulebook: review.rulebook.id,
      game,
      title: titleOf(review.game),
      created: Date.now(),
      state: "unsent",
      error: null,
      body,
      ...included,
    });
    flushQuietly(); // The share's card follows the upload, which may hang.
  }

  async function link(): Promise<void> {
    linked = await call("make_game_link", { review, names, comments });
  }
</script>

<fieldset disabled={busy} onchange={() => (linked = undefined)}>
  <legend class="visually-hidden">What to include</legend>
  <label><input type="checkbox" bind:checked={names} /> Include the players' names</label>
  {#if hasComments}
    <label>
      <input
        type="checkbox"
        disabled={!names}
        bind:checked={() => comments, (wanted) => (wantsComments = wanted)}
      />
      Include comments
    </label>
  {/if}
</fieldset>

{#if linked}
  <LinkBox url={gameLink(linked, ply)} />
  <p class="small muted">
    The game is inside this link, {holdings({ names, comments })}. Nothing was uploaded. Whoever
    opens it reviews it on their own device, and gets the same grades.
  </p>
{:else if server && !alreadyShared}
  <Button variant="primary" icon="link" disabled={busy} onclick={() => working(upload)}>
    Create link
  </Button>
  <p class="small muted">
    This uploads the review, so that it opens at once and the server can prove it. You can delete it
    at any time.
  </p>
{:else if server === false}
  <Button variant="primary" icon="link" disabled={busy} onclick={() => working(link)}>
    Create link
  </Button>
{/if}
{#if busy}<Progress label="Preparing the link" />{/if}
{#if error}<Notice tone="error">{error}</Notice>{/if}

{#if !linked}
  {#each shares as share (share.key)}<ShareCard {share} {ply} />{/each}
  {#if server !== false}
    <Button disabled={busy} onclick={() => working(link)}>Make a link without uploading</Button>
  {/if}
{/if}
{#if others.length}
  <Notice>
    {#each others as share (share.key)}
      <p class="small">This game also has a link {holdings(share)}.</p>
    {/each}
    <p class="small"><a href="#/shares">Copy or delete it under Your shared links</a></p>
  </Notice>
{/if}
{#if onlyHere}
  <p class="small muted">Plyproof runs at {location.host}, so links open only on this computer.</p>
{/if}
