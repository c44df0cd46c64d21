<script lang="ts">
  import { settings } from "../settings/settings";
  import Segmented from "../ui/Segmented.svelte";

  const WAYS = [
    { value: true, label: "The guide" },
    { value: false, label: "All moves" },
  ];
</script>

<Segmented label="Open reviews with" options={WAYS} bind:value={settings.guided} />
