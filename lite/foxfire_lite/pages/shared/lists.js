// A page that lists lessons: it ticks the finished ones, and starts its search box.

import { keepShowingFinished } from "../../web/lib/progress.js";
import { searchAsTyped } from "../search/search-box.js";

keepShowingFinished();
searchAsTyped();
