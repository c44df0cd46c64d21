<!-- @component One of the top leaks, with what to do about it. -->
<script lang="ts">
  import type { Leak } from "../../base/python/types";
  import Icon from "../../base/ui/Icon.svelte";
  import { leakHref, points } from "./leakText";

  const { leak, rank }: { leak: Leak; rank: number } = $props();
</script>

<a class="card" href={leakHref(leak)}>
  <div class="head">
    <span class="rank">{rank}</span>
    <div class="grow">
      <h3>{leak.name}</h3>
      <p class="small muted">{leak.evidence}</p>
    </div>
    <p class="cost numeric">{points(leak.points_per_game)} <span>a game</span></p>
  </div>
  <p class="advice">{leak.advice} <span class="muted">{leak.mostly}</span></p>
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
  .cost {
    color: var(--danger);
    font: 560 1.7rem / 1 var(--serif);
    text-align: end;
  }
  .cost span {
    display: block;
    color: var(--muted);
    font: 0.78rem var(--sans);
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
