// The entry point of the game's page. Life itself runs on the server, and the page works without
// scripts: these modules add polling, gestures and keys.
// @ts-check
import "./poll.js";
import "./trouble.js";
import "./controls.js";
import "./double_click.js";
import "./fields.js";
import "./timeline.js";
import "./screen.js";
import "./pointer.js";
import "./keyboard.js";
import "./focus.js";

import "./import.js";
import "./export.js";
