<!-- @component Homework that was set or received here, with what has come of it. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { SavedHomework } from "../../base/python/types";
  import Button from "../../base/ui/Button.svelte";
  import { calmly } from "../../base/ui/calm";
  import { download } from "../../base/ui/download";
  import { latest } from "../../base/ui/latest.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import { toast } from "../../base/ui/toast.svelte";
  import { deleteHomework, saveHomework, scoreOf, type Homework } from "../../data/homework/store";
  import { counted } from "../../data/library/words";
  import type { Player } from "../../data/players/players";
  import { LinkBox } from "../share";
  import { homeworkLink } from "./links";
  import Tries from "./Tries.svelte";

  const { homework, players, isNew }: { homework: Homework; players: Player[]; isNew: boolean } =
    $props();
  const { assignment, pupil, results, own } = $derived(homework);
  const nameOf = (id: string | null) => players.find((player) => player.id === id)?.name;
  let open = $derived(isNew);
  const link = latest(async () => (open ? homeworkLink(untrack(() => assignment)) : undefined));
  const state = $derived.by(() => {
    if (pupil === null) return own ? `${scoreOf(own)} at the first try` : "Not started";
    return `For ${nameOf(pupil) ?? "anyone"} · ${counted(Object.keys(results).length, "result")}`;
  });

  function save(): void {
    const record: SavedHomework = {
      type: "homework",
      assignment,
      added: homework.added,
      pupil: null,
      results: {},
      own: null,
    };
    download(`${assignment.title}.json`, JSON.stringify(record), "application/json");
  }

  async function remove(): Promise<void> {
    const gone = homework;
    await deleteHomework(gone);
    toast(`Deleted ${gone.assignment.title}.`, {
      action: { label: "Undo", run: () => saveHomework(gone) },
    });
  }
</script>

<details class="card" bind:open>
  <summary>
    <span class="grow">
      <bdi>{assignment.title}</bdi>
      <span class="small muted about">
        {counted(assignment.tasks.length, "position")} · {state}
      </span>
    </span>
  </summary>
  {#if open}
    <div class="stack">
      {#if link.error}<Notice tone="error">{link.error}</Notice>{/if}
      {#if link.value && pupil === null}
        <Button variant="primary" href={link.value}>Open it</Button>
      {:else if link.value}
        <LinkBox url={link.value}><Button icon="download" onclick={save}>File</Button></LinkBox>
      {/if}
      {#each Object.entries(results) as [id, answers] (id)}
        <h3><bdi>{nameOf(id) ?? answers.name}</bdi>: {scoreOf(answers)} at the first try</h3>
        <Tries {assignment} {answers} />
      {/each}
      <div><Button variant="danger" icon="trash" onclick={calmly(remove)}>Delete</Button></div>
    </div>
  {/if}
</details>

<style>
  details {
    overflow-wrap: anywhere;
  }
  .about {
    display: block;
    font-weight: 400;
  }
  .stack {
    padding-top: 12px;
  }
</style>
