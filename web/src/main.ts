import { mount } from "svelte";

import "./base/ui/styles/index.css";
import App from "./App.svelte";
import { bootFeatures } from "./features";

mount(App, { target: document.body });
bootFeatures();
