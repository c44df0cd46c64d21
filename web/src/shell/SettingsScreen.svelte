<script lang="ts">
  import RulebookPicker from "../rulebooks/RulebookPicker.svelte";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { navRoutes } from "./features";
  import { linkTo } from "./route";
  import { settings, type Theme } from "./settings";

  const themes: { value: Theme; label: string }[] = [
    { value: "system", label: "Automatic" },
    { value: "light", label: "Light" },
    { value: "dark", label: "Dark" },
  ];
  const more = navRoutes().filter((route) => route.nav.secondary);
</script>

<Page title="Settings">
  <section class="stack">
    <h2>How new games are graded</h2>
    <RulebookPicker bind:value={settings.rulebook} />
  </section>
  <section class="stack">
    <h2>Appearance</h2>
    <Segmented label="Theme" options={themes} bind:value={settings.theme} />
  </section>
  <section class="stack">
    <h2>More</h2>
    <ul class="list">
      {#each more as route (route.path)}
        <li>
          <a href={linkTo(route)}>
            <Icon name={route.nav.icon} />
            <span class="grow">{route.nav.label}</span>
            <Icon name="next" />
          </a>
        </li>
      {/each}
    </ul>
  </section>
</Page>
