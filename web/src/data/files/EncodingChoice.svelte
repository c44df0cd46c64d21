<script lang="ts">
  import Notice from "../../base/ui/Notice.svelte";

  const ENCODINGS = {
    "windows-1252": "Western European (Windows-1252)",
    "windows-1250": "Central European (Windows-1250)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "windows-1253": "Greek (Windows-1253)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1257": "Baltic (Windows-1257)",
  };

  interface Props {
    encoding: string | undefined;
    onchoose: (encoding: string) => void;
  }

  const { encoding = "windows-1252", onchoose }: Props = $props();
</script>

<Notice>
  <label class="field">
    This file does not say which letters it uses. If the names look wrong, read it as
    <select bind:value={() => encoding, onchoose}>
      {#each Object.entries(ENCODINGS) as [value, name] (value)}<option {value}>
          {name}
        </option>{/each}
    </select>
  </label>
</Notice>
