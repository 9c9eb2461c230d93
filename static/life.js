// Turns pointers and keys into requests. Life itself runs on the server.
import "./poll.js";
import "./pointer.js";
import "./keyboard.js";
import "./files.js";
