<script lang="ts">
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";
  import { allHomework } from "../../data/homework/store";
  import { live } from "../../data/library/live.svelte";
  import { listPlayers } from "../../data/players/players";
  import DraftForm from "./DraftForm.svelte";
  import HomeworkCard from "./HomeworkCard.svelte";

  const all = live(["homework"], allHomework);
  const players = live(["players"], listPlayers);
  const error = $derived(all.error ?? players.error);
  let made = $state<string>();
</script>

<Page
  title="Homework"
  lead="Positions go to a pupil in a link, and their first tries come back in another. Nothing is uploaded."
>
  {#if error}<Notice tone="error">Your homework cannot be read. {error}</Notice>{/if}
  <DraftForm players={players.value ?? []} onmade={(id) => (made = id)} />
  {#each all.value ?? [] as homework (homework.assignment.id)}
    <HomeworkCard
      {homework}
      players={players.value ?? []}
      isNew={homework.assignment.id === made}
    />
  {/each}
</Page>
