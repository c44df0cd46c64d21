<script lang="ts">
  import Ours from "../../base/grades/Ours.svelte";
  import RulebookPicker from "../../base/grades/RulebookPicker.svelte";
  import { rulebookOf } from "../../base/python/rulebooks";
  import type { ScreenProps } from "../../base/routing/route";
  import { navigate } from "../../base/routing/router.svelte";
  import { settings } from "../../base/settings/settings";
  import Button from "../../base/ui/Button.svelte";
  import LabelIcon from "../../base/ui/LabelIcon.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Guide from "./Guide.svelte";

  const { params, query }: ScreenProps = $props();
  const id = $derived(params.id ?? settings.rulebook);
  const book = $derived(rulebookOf(id, Number(query.get("version")) || undefined));

  function read(chosen: string): void {
    navigate(`#/rulebooks/${chosen}`, { replace: true });
  }
</script>

<Guide
  page="rulebooks"
  lead="Our own way to grade a game, and the published ones. Pick one to read its rules."
>
  <RulebookPicker bind:value={() => id, read} />
  {#if book}
    <section class="stack">
      <div class="row">
        <h2 class="grow">{book.name}, version {book.version}</h2>
        {#if book !== rulebookOf(id)}
          <Button href="#/rulebooks/{id}">Read the newest</Button>
        {:else if settings.rulebook === book.id}
          <p class="muted" role="status">Grades your new games</p>
        {:else}
          <Button onclick={() => (settings.rulebook = book.id)}>Use for new games</Button>
        {/if}
      </div>
      <p>{book.plan} The first rule that fits a move gives its label.</p>
      {#if book.rules.some(({ conditions }) => conditions.some(({ ours }) => ours))}
        <p class="muted small">
          <Ours /> marks a number or condition that the published method leaves open.
        </p>
      {/if}
      <ol class="list">
        {#each book.rules as rule (rule.id)}
          {const label = $derived(book.labels.find((each) => each.id === rule.label))}
          <li data-kind={label?.kind}>
            {#if label}<LabelIcon kind={label.kind} size={26} />{/if}
            <div class="grow">
              <h3>{label?.name}</h3>
              <p>{rule.text}</p>
              <ul class="muted small">
                {#each rule.conditions as condition, index (index)}
                  <li>
                    {condition.text}
                    {#if condition.ours}<Ours />{/if}
                  </li>
                {/each}
              </ul>
            </div>
          </li>
        {/each}
      </ol>
    </section>
    <section class="stack">
      <h2>Accuracy</h2>
      <p>{book.accuracy}</p>
      <p class="muted small">{book.credit}</p>
    </section>
  {:else}
    <Notice tone="error">
      This version of Plyproof has no rulebook named “{id}”{query.has("version")
        ? " in that version"
        : ""}.
    </Notice>
  {/if}
</Guide>

<style>
  ol > li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
  }
  h3 {
    color: var(--kind-ink);
  }
  ul {
    margin-top: 4px;
    padding-left: 18px;
    line-height: 1.6;
    list-style: disc;
  }
</style>
