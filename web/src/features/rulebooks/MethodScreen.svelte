<script lang="ts">
  import { reference } from "../../base/python";
  import Guide from "./Guide.svelte";
</script>

<Guide page="method" lead="How engine lines become grades, under every rulebook.">
  {#each reference.method as topic (topic.title)}
    <section class="stack">
      <h2>{topic.title}</h2>
      {#each topic.paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </section>
  {/each}
</Guide>

<style>
  p {
    max-width: 68ch;
    line-height: 1.6;
  }
</style>
