<script lang="ts">
  import { reference } from "../../base/python";
  import Guide from "./Guide.svelte";
</script>

<Guide
  page="changes"
  lead="Grades change only when a rulebook’s version does. A saved review keeps its version, and offers a regrade by the new one."
>
  {#each reference.rulebooks as book (book.id)}
    <section class="stack">
      <h2>{book.name}</h2>
      <dl class="stack">
        {#each book.changes.toSorted((a, b) => b.version - a.version) as change, index (index)}
          <div>
            <dt class="eyebrow">Version {change.version}</dt>
            <dd>{change.text}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</Guide>
