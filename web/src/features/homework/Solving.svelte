<script lang="ts">
  import { onMount, untrack } from "svelte";

  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import { scoreOf, type Homework } from "../../data/homework/store";
  import { causeOf } from "../../data/library/database";
  import { RoundView } from "../practice";
  import { LinkBox } from "../share";
  import { homeworkLink } from "./links";
  import { Sitting } from "./sitting.svelte";
  import Tries from "./Tries.svelte";

  const { homework }: { homework: Homework } = $props();
  const sitting = untrack(() => new Sitting(homework));
  const { assignment } = sitting.homework;
  let name = $state(sitting.answers.name);
  let link = $state<string>();
  let added = $state(false);
  let failure = $state<string>();
  const complain = (error: unknown) => (failure = causeOf(error));

  onMount(() => {
    void sitting.open();
    return () => sitting.close();
  });

  async function makeLink(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await sitting.sign(name);
    link = await homeworkLink(assignment, sitting.answers);
  }

  async function practise(): Promise<void> {
    await sitting.addToPractice();
    added = true;
  }

  function goOn(from: number): void {
    link = undefined;
    void sitting.open(from);
  }
</script>

{#if sitting.round}
  <div class="top row">
    <h1 class="grow truncate">{assignment.title}</h1>
    <p class="muted numeric">{sitting.index + 1} of {assignment.tasks.length}</p>
  </div>
  {#key sitting.round}
    <div class="round">
      <RoundView
        round={sitting.round}
        task={assignment.tasks[sitting.index].text}
        onnext={() => goOn(sitting.index + 1)}
      />
    </div>
  {/key}
{:else if sitting.index < assignment.tasks.length}
  <Page title={assignment.title}>
    {#if sitting.failure}
      <Notice tone="error">{sitting.failure}</Notice>
      <div class="row">
        <Button icon="retry" onclick={() => goOn(sitting.index)}>Try again</Button>
        <Button onclick={() => goOn(sitting.index + 1)}>Skip</Button>
      </div>
    {:else}
      <Progress label="Setting up the position" />
    {/if}
  </Page>
{:else}
  <Page title={assignment.title} lead="You solved {scoreOf(sitting.answers)} at the first try.">
    <form class="card stack" onsubmit={(event) => makeLink(event).catch(complain)}>
      <h2>Send your results back</h2>
      <label class="field">
        Your name <input maxlength="100" bind:value={name} oninput={() => (link = undefined)} />
      </label>
      {#if link}<LinkBox url={link} />{:else}<Button variant="primary" type="submit">
          Make the result link
        </Button>{/if}
      <p class="small muted">The link holds your name and your first move in each position.</p>
    </form>
    {#if failure}<Notice tone="error">{failure}</Notice>{/if}
    <div class="row">
      <Button
        icon={added ? "check" : "target"}
        disabled={added}
        onclick={() => practise().catch(complain)}
      >
        {added ? "Added to your practice" : "Add them to my practice"}
      </Button>
      {#if sitting.answers.tries.includes(null)}<Button onclick={() => goOn(0)}>
          Try the skipped ones
        </Button>{/if}
    </div>
    <Tries {assignment} answers={sitting.answers} />
  </Page>
{/if}

<style>
  .top,
  .round {
    max-width: 1180px;
    margin-inline: auto;
  }
  .top {
    padding: 8px var(--gutter);
  }
  h1 {
    font-size: 1.3rem;
    line-height: 1.4;
  }
</style>
