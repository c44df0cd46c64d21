<!-- @component A game from the library, which is analysed first if it has no review. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";

  import RulebookPicker from "../../base/grades/RulebookPicker.svelte";
  import { reference } from "../../base/python";
  import { describeRulebook, rulebookOf } from "../../base/python/rulebooks";
  import type { Color } from "../../base/python/types";
  import { navigate } from "../../base/routing/router.svelte";
  import { settings } from "../../base/settings/settings";
  import Button from "../../base/ui/Button.svelte";
  import Dialog from "../../base/ui/Dialog.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";
  import Segmented from "../../base/ui/Segmented.svelte";
  import { setSide } from "../../data/library/store";
  import { ExportMenu } from "../library";
  import { RetryLink } from "../practice";
  import RegradeNotice from "./RegradeNotice.svelte";
  import RegradeOffer from "./RegradeOffer.svelte";
  import RunStatus from "./RunStatus.svelte";
  import { Session } from "./session.svelte";
  import Workspace from "./Workspace.svelte";

  const SIDES: { value: Color | null; label: string }[] = [
    { value: "white", label: "White" },
    { value: "black", label: "Black" },
    { value: null, label: "Neither" },
  ];

  const props: { id: string; ply: number | undefined } = $props();
  const id = untrack(() => props.id);
  const session = new Session(id);
  const { entry, grading, run } = $derived(session);
  const newest = $derived(grading && rulebookOf(grading.rulebook));
  let menuOpen = $state(false);

  onMount(() => session.open());

  function onply(ply: number | undefined): void {
    const path = `#/game/${encodeURIComponent(id)}`;
    navigate(ply === undefined ? path : `${path}/${ply}`, { replace: true });
  }

  function switchRulebook(rulebook: string): void {
    settings.rulebook = rulebook;
    if (rulebook === entry?.review?.rulebook.id) session.cancel();
    else void session.analyse(rulebook);
  }
</script>

{#snippet progress()}
  {#if run}<RunStatus {session} {run} />{/if}
{/snippet}

{#if entry && grading}
  <Workspace
    {grading}
    ply={props.ply}
    {onply}
    side={entry.side}
    onside={(side) => setSide(id, side)}
    status={run && run.state !== "failed" && !menuOpen ? progress : undefined}
  >
    {#snippet menu()}
      <Button variant="quiet" icon="more" label="Options" onclick={() => (menuOpen = true)} />
    {/snippet}
    {#snippet notice()}
      {#if !menuOpen && run?.state === "failed"}{@render progress()}{/if}
      {#if !run && newest && grading.version !== undefined && grading.version < newest.version}
        <RegradeOffer
          why="Graded by version {grading.version} of {newest.name}. Version {newest.version} is out."
          onregrade={() => session.analyse(newest.id)}
        />
      {:else if !run && grading.review && settings.rulebook === reference.default}
        {#if grading.rulebook !== reference.default}
          <RegradeOffer
            why="Graded by {newest?.name}. Our own rulebook is stricter."
            onregrade={() => session.analyse(reference.default)}
          />
        {/if}
      {/if}
      <RegradeNotice {entry} />
    {/snippet}
    {#snippet afterMoments()}<RetryLink {entry} />{/snippet}
    {#snippet afterSummary()}
      <div class="row">
        <p class="grow muted small">
          Rulebook: {describeRulebook(grading.rulebook, grading.version)}
        </p>
        <Button onclick={() => (menuOpen = true)}>Change</Button>
      </div>
    {/snippet}
  </Workspace>

  <Dialog bind:open={menuOpen} title="Options">
    <h3>Grade this game, and new ones, by</h3>
    <RulebookPicker bind:value={() => run?.rulebook ?? grading.rulebook, switchRulebook} />
    {@render progress()}
    <h3>Your side</h3>
    <Segmented
      label="Your side"
      options={SIDES}
      value={entry.side}
      onchange={(side) => setSide(id, side)}
    />
    {#if entry.review}
      <h3>Export</h3>
      <ExportMenu {entry} />
    {/if}
  </Dialog>
{:else if session.error || entry === null}
  <Page title="This game cannot be opened">
    <Notice tone="error">
      {session.error ||
        "It is not in this device’s library. It may have been deleted, or saved on another device."}
    </Notice>
    <div class="row">
      <Button href="#/" variant="primary">Review a game</Button>
      <Button href="#/library">Open the library</Button>
    </div>
  </Page>
{/if}
