<!-- @component One of the top leaks, with what to do about it. -->
<script lang="ts">
  import type { Leak } from "../../base/python/types";
  import Icon from "../../base/ui/Icon.svelte";
  import { leakHref } from "./leakText";

  const { leak, rank, query }: { leak: Leak; rank: number; query: URLSearchParams } = $props();
</script>

<a class="card" href={leakHref(leak, query)}>
  <div class="head">
    <span class="rank">{rank}</span>
    <div class="grow">
      <h3>{leak.name}</h3>
      <p><strong>Costs {leak.cost}</strong></p>
      <p class="small muted">{leak.evidence}</p>
    </div>
  </div>
  <p class="advice">{leak.advice} <span class="muted">{leak.mostly}</span></p>
  <p class="small" data-testid="leak-trend">{leak.trend.text}</p>
  <p class="more">See the positions <Icon name="next" /></p>
</a>

<style>
  a {
    display: flex;
    flex-direction: column;
    gap: 12px;
    color: inherit;
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      border-color: var(--line-strong);
    }
  }
  .head {
    display: flex;
    align-items: start;
    gap: 12px;
  }
  .rank {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--on-ink);
    font-size: 0.9rem;
    font-weight: 620;
  }
  h3 {
    font-size: 1.08rem;
    line-height: 1.3;
  }
  .advice {
    flex: 1;
  }
  .more {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--accent);
    font-weight: 560;
  }
</style>
