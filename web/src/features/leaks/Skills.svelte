<script lang="ts">
  import type { Skill } from "../../base/python/types";

  const { skills }: { skills: readonly Skill[] } = $props();
</script>

<dl data-testid="skills">
  {#each skills as { id, name, text } (id)}
    <div>
      <dt class="small muted">{name}</dt>
      <dd class="numeric">{text}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: 10px;
  }
  dd {
    margin: 0;
    font-weight: 600;
  }
</style>
