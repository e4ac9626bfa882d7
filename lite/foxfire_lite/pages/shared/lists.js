// A page that lists lessons: it follows the chosen box, ticks the finished ones, and starts its search box.

import "./editions.js";
import { keepShowingFinished } from "../../web/lib/progress.js";
import { searchAsTyped } from "../search/search-box.js";

keepShowingFinished();
searchAsTyped();
