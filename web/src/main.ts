import { mount } from "svelte";

import "./ui/styles/index.css";
import App from "./App.svelte";
import { bootFeatures } from "./shell/features";

mount(App, { target: document.body });
bootFeatures();
