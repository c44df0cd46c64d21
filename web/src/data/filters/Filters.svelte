<!-- @component The one set of filters, folded away until it is wanted. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Button from "../../base/ui/Button.svelte";
  import { CHOICES, filterOf, setInAddress } from "./filter";

  const LABELS = { speed: "Time control", color: "Colour", result: "Result" } as const;
  const KEYS = ["speed", "color", "result"] as const;

  /** `children` are the fields that only this screen has. */
  const { query, children }: { query: URLSearchParams; children?: Snippet } = $props();
  const wanted = $derived(filterOf(query));
  const chosen = $derived([...Object.keys(wanted), ...(query.get("player") ? ["player"] : [])]);

  function change({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) {
    setInAddress({ [currentTarget.name]: currentTarget.value });
  }
</script>

<details class="unprinted">
  <summary>Filters{chosen.length ? ` (${chosen.length} on)` : ""}</summary>
  <div class="fields" role="group" aria-label="Filters">
    {@render children?.()}
    {#each KEYS as key (key)}
      <label class="field">
        {LABELS[key]}
        <select name={key} value={wanted[key] ?? ""} onchange={change}>
          <option value="">All</option>
          {#each Object.entries(CHOICES[key]) as [id, name] (id)}
            <option value={id}>{name}</option>
          {/each}
        </select>
      </label>
    {/each}
    <label class="field">
      Opening <input name="opening" value={wanted.opening ?? ""} onchange={change} />
    </label>
    <label class="field">
      From <input type="date" name="since" value={wanted.since ?? ""} onchange={change} />
    </label>
    <label class="field">
      To <input type="date" name="until" value={wanted.until ?? ""} onchange={change} />
    </label>
    <Button
      disabled={!chosen.length}
      onclick={() => setInAddress(Object.fromEntries(chosen.map((key) => [key, ""])))}
    >
      Clear the filters
    </Button>
  </div>
</details>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    align-items: end;
    gap: 8px;
  }
</style>
