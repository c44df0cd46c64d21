<!-- @component A homework link: positions to solve, or a pupil's results. -->
<script lang="ts">
  import { call } from "../../base/python";
  import type { ScreenProps } from "../../base/routing/route";
  import { latest } from "../../base/ui/latest.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import { saveHomework } from "../../data/homework/store";
  import Results from "./Results.svelte";
  import Solving from "./Solving.svelte";

  const { params }: ScreenProps = $props();
  const text = $derived(params.text ?? "");
  const read = latest(async () => {
    const { assignment, answers } = await call("read_homework_link", { text });
    return { answers, homework: await saveHomework({ assignment, pupil: answers && "" }) };
  });
</script>

{#if read.error}
  <Page title="This link did not open"><Notice tone="error">{read.error}</Notice></Page>
{:else if read.value}
  {#key read.value}
    {#if read.value.answers}
      <Results homework={read.value.homework} answers={read.value.answers} />
    {:else}
      <Solving homework={read.value.homework} />
    {/if}
  {/key}
{:else}
  <Page title="Homework"><Progress label="Opening the homework" /></Page>
{/if}
