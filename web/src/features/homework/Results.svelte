<!-- @component A pupil's results, filed under that pupil if it is clear who they are. -->
<script lang="ts">
  import { onMount } from "svelte";

  import type { Answers } from "../../base/python/types";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";
  import { saveHomework, scoreOf, type Homework } from "../../data/homework/store";
  import { causeOf } from "../../data/library/database";
  import {
    listPlayers,
    namesOf,
    newPlayer,
    playerNamed,
    savePlayer,
    type Player,
  } from "../../data/players/players";
  import Tries from "./Tries.svelte";

  const { homework, answers }: { homework: Homework; answers: Answers } = $props();
  const { assignment } = $derived(homework);
  let players = $state.raw<Player[]>();
  let chosen = $state("");
  let filed = $state.raw<{ name: string; answers: Answers }>();
  let failure = $state<string>();
  const complain = (error: unknown) => (failure = causeOf(error));

  onMount(() => void findPupil().catch(complain));

  async function findPupil(): Promise<void> {
    const all = await listPlayers();
    const named = await playerNamed(answers.name, all, namesOf);
    const meant = all.find(({ id }) => id === homework.pupil);
    // Another name than the pupil's may be someone else who was sent the link.
    const pupil = named ?? (answers.name.trim() ? undefined : meant);
    if (pupil) await file(pupil);
    else [players, chosen] = [all, meant?.id ?? ""];
  }

  async function file({ id, name }: Player): Promise<void> {
    const { results } = await saveHomework({ assignment, results: { [id]: answers } });
    filed = { name, answers: results[id] };
  }

  async function fileAsChosen(): Promise<void> {
    const known = players?.find(({ id }) => id === chosen);
    const pupil = known ?? newPlayer(answers.name.trim() || "Pupil");
    players = undefined;
    if (!known) await savePlayer(pupil);
    await file(pupil);
  }
</script>

<Page
  title={assignment.title}
  lead="{answers.name || 'Your pupil'} solved {scoreOf(
    filed?.answers ?? answers,
  )} at the first try."
>
  {#if failure}<Notice tone="error">{failure}</Notice>{/if}
  {#if filed}
    <Notice tone="success">
      Filed under <bdi>{filed.name}</bdi>. <a href="#/pupils">All pupils</a>
    </Notice>
  {:else if players}
    <div class="card stack">
      <label class="field">
        Whose results are these?
        <select bind:value={chosen}>
          <option value="">A new pupil</option>
          {#each players as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <Button variant="primary" onclick={() => fileAsChosen().catch(complain)}>File them</Button>
    </div>
  {/if}
  <Tries {assignment} answers={filed?.answers ?? answers} />
</Page>
