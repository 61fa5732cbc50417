#!/usr/bin/env node
import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice2) => JSON.stringify(choice2)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice2) => JSON.stringify(choice2)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs2 = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs2.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs2.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs2.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs2.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal2) => {
            process2.on(signal2, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal2);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code) => {
          code = code ?? 1;
          if (!exitCallback) {
            process2.exit(code);
          } else {
            exitCallback(
              new CommanderError2(
                code,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown) {
        const parsed = this.parseOptions(unknown);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown = parsed.unknown;
        this.args = operands.concat(unknown);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code = config.code || "commander.error";
        this._exit(exitCode, code, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text2 = helper.formatHelp(this, helper);
        if (context.hasColors) return text2;
        return this._outputConfiguration.stripColor(text2);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text2) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text2 === "function") {
            helpStr = text2({ error: context.error, command: context.command });
          } else {
            helpStr = text2;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// web/api/problem.ts
var problem_exports = {};
__export(problem_exports, {
  ParlourError: () => ParlourError,
  describeProblem: () => describeProblem,
  inDialect: () => inDialect,
  refusal: () => refusal,
  valuesOffered: () => valuesOffered
});
function valuesOffered({ remedy = "" }, setting) {
  return [...remedy.matchAll(SETTING)].flatMap(
    ([, name, value]) => name === setting && value || []
  );
}
function inDialect({ remedy, ...problem }, dialect) {
  if (!remedy) return problem;
  const spelt = remedy.replace(SETTING, (_, name, value) => dialect(name, value));
  return { ...problem, cause: `${problem.cause}; ${spelt}` };
}
function describeProblem({ file, line, cause }) {
  const place = [file, line > 0 ? `line ${line}` : ""].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}
function refusal(code, file, cause, remedy = "") {
  return new ParlourError({ code, file, line: 0, column: 0, cause, ...remedy && { remedy } });
}
var SETTING, ParlourError;
var init_problem = __esm({
  "web/api/problem.ts"() {
    "use strict";
    SETTING = /`(\w+)(?: ([^`]+))?`/g;
    ParlourError = class extends Error {
      name = "ParlourError";
      problem;
      constructor(problem) {
        super(describeProblem(problem));
        this.problem = problem;
      }
    };
  }
});

// node_modules/@exodus/bytes/fallback/multi-byte.encodings.json
var require_multi_byte_encodings = __commonJS({
  "node_modules/@exodus/bytes/fallback/multi-byte.encodings.json"(exports, module) {
    module.exports = {
      $C: [6, 1040, 1, -21, 26, 20],
      $c: [6, 1072, 1, 27, 26, -28],
      $1: [17, 913, 7, 1],
      $2: [17, 945, 7, 1],
      $3: ["AAEJAwf7Bw_3DwfEAQsDB_sLD_cPD9QO-A4H3RL0EgklAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"],
      $4: [1, 9490, 1, -2, 1, 8, 1, -2, 1, -4, 1, -2, 1, -8, 1, -2, 2, 16, 2, 1, 2, 3, 2, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1],
      $5: ["Bv7FA_74_tr-Ev4mAP8AAAAAAAAAAA"],
      $6: ["$5", 1, 9661, 1, -2],
      $7: [2, 12541, 2, -98, 1, -156, 1, 7897, 3, -7897, 1, 244],
      $8: ["E9UxzELB4htgpd4feI7ZJNwBAQEfAf8B_wH_Af8B_wH_Af8B_wEAAAD_"],
      $9: [1, 26142, 4, 2, 1, 1, 4, 2, 1, 1, 1, 1],
      $j: [
        "ipErP1Ps8XWWMAFJ4rgaAwI1HDv3D_k4cuHcHicp0VFf43EZOCAtKIYJGRokBhxNIB4qMI3tHlWG0gtGG_5HAI0TWEcHAQVAFZtpbqgTMYcTOjErvTAqSgAWUBIyTyZ-JwRT9krRHiX4Z3qSTmo8MH-xFCXNJO8FQPEBuGAlBhEMOhMaPFSWbUBCikNUq4NJTTraLApjAfFoHCnoaimC5yYVIij5CTwiyhSCyCw_DwEgXCVj9FfpAM2rPLIMZfFgRQsMDO407TAD_gQzJhVhbRIZAfwKcC5ocSwVFbV-Cwr_8ssh9gIq1PnvAAABAAAAAAAAAAABAP8BAAAAAAAAAQAAAAABAAAAAAEAAAAAAACnWgAAAAECAAAAAKMAXgABAAAAAAAAAgAa5gABAAAAAQCdYwAAAAACAAAAAAEAAAAAAf8BAAAAAQABAQAAAQEAAAAAAAAAAACUbAAAAAAAAZJuAAH_AQAAkm-RbwABAAAAAAAAAQEAAAAAAQAAAAAAAAAAAQAAAAABAAABAAAAAAEAAAAAiXcAAQABh3kAAAAAAAH_AQAAAAAAAAEAAQAAAACEfdsmAAAAAQ",
        3,
        32999,
        "lIZ_NRU0zrJ-KhNa6DV79Fl84mAcRy5Ra54FEbOQbwDl7RwkQS0WIELTXCtwAx1jrKtUAEF2R-4RsvwGDgD1ACAJ-S8F-xEK9-ctP88Abu8B9latCvJR-9ks9eAd5G3mTCEXGTgTAklJTHMRgwcHCQEBAwENxAD7BHGvigKY_BwhCURv-sHrt3mBfwEAgIABf4MAAAAAAQEAe4kAAAAAAQABAAB1i3UAjgACAAAAAABwkAEAAQABAG2UbACWAGqXAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAABomAAAAQD_aJn_AQAAAAAAAAABAAABZAGcAAEAAAAAAAABAGIAn2GfAQAAAQAAAAABAQBdpAA"
      ],
      jis0208: [
        3,
        12288,
        "DAHsHgAD4ZkAF4tnlaRb_wAxzwAAADEA0P8B_wAA",
        "$7",
        "Ffr-LCHGNsn-8gACAOoACgAlAR0BIADfAAAj3SEAAAAAAN8AMQDPAAAA",
        10,
        -53078,
        "CwGjJR8lQrsBRwC2FQ39b4EAz-Ee2wAj_QIDFYb_AAEAAP8j3QAjAAAABADaIAAB3gAAAAAAAAAAAQ",
        "$6",
        "O9Z__QABfyAQ8QAAAA8",
        0,
        11,
        1,
        -3596,
        -2,
        2,
        122,
        2,
        -6,
        1,
        -90,
        1,
        -2,
        0,
        8,
        2,
        -3,
        "4u8BKwL_IgABAA",
        0,
        11,
        "IIRs7wRZ8BcAriLfF_UAIgAB_wAAAAAAAAAAAAAA",
        0,
        7,
        "KwQ-_fy1AJQh_wYAAPoA4A",
        0,
        4,
        1,
        9528,
        0,
        15,
        10,
        55584,
        0,
        7,
        26,
        7,
        0,
        6,
        26,
        6,
        0,
        4,
        83,
        -53018,
        0,
        11,
        86,
        13,
        0,
        8,
        "$1",
        0,
        8,
        "$2",
        0,
        38,
        "$C",
        0,
        15,
        "$c",
        0,
        13,
        "$3",
        0,
        438,
        20,
        -3223,
        10,
        -788,
        0,
        1,
        "ScoNKsoO2zIaBbUY_Ace8DMAAAAAAAAAAAAAAAAAAAA",
        3,
        96,
        2,
        -17,
        1,
        52,
        1,
        -36,
        0,
        8,
        "e6EB9rZTM_0A8RLu",
        5,
        4482,
        2,
        -120,
        "OUT-_tUOyQLiCIp6_p918wAyAQAA7wAAAAAAAAAAAAAAAA",
        0,
        190,
        "nHnsO4BaDM0rUqYzWTZDx3g_Tp2Tec8pNKp4bVvPh4gX0StTjbB-xcGVJEJPq6hEnCwH1S9govG0lCCKsUHTSlSeUiTAWQ850g4tEPCwlfn1YqMRLkwj_hoZ3Pj4SDQNL1oP55NH7QQlhuxdVoFoKfHrGPwgqcO8dbKyTrmmXLzU1HlArtIQM7o1MWyF5bxpBIzE-B764FqIJ9se2IsdE29BMYBKylR5hUR7acF0WsXI-r9NUp3K0zQ2GlvfPS_8jNY1lNXhtdz05IhGag-v6vegffC_JaMXCtdm52PRLE4ZBbH0Ku-1FBmVZrdWyjB9SikpKHJ345JLdn49Z89rOSMoR-Gp10DBBE3B9U7I-mt_MO8-ac1tQb1oByRJxvjbOe4vU5ECDlPMV5z_YlEZLN09ixo0ELM7MMlbzj90A3zODdeC-4K2R7AuN5iX6bXw1PxMyc8ATIQKUzZWURIq0ntOy8mJtDPPJLwkHkmlMWbuKa_OzPniK3NivCCXBBwxN80OE56Pu6ULQpYGKXtDWhyGboGmQxQDynStamfKJ_Ohf8dMuazINxQY3tjMQf0Qwm1U7x_yjBPcou9sQR-1T0IDqAxiKsuRTMG6y3txTSFLnAo8q_ia0JRRZQHIGpz_vNGIm8JUUMQrLUP8gpIIklBrTWXwtWFRwLM7HdVo-aeoAxe2TVemLXc1tREsgUm4bXVkESvrBC9wlIpyN1kR42eAc1-JoukNOAY51qsaCKSzTQIA7gQwda56hF3MXWvA1l1VEuQgHLE58XUAKgEIDAJFqOkdVwKV7E9T69KxghPGMEMeYrYnfX4Z9kw7jX7uErLf2Zf_TWDc2K5UnL5S_MgWAQmkokNRyftccz2sqAtp9k8G8-DsSN_9-ZRY4BqFKI9nkCgThCG4gPtSMg7ZvKDFECHwAPBBCIcxAtLQUta9UEyxH6I7gjpaApYcdCgVGZ6XYzzYp0-OWdkf2-_i5O1C7D4WuypDZ_XGLbdF-n6pDFMugeVaCZKc4Y3I75ARBNq9ZMpbE8eq9HTzeUTzyPlV_bzYl33Wkoy5exAMaaZ5-ensPw5dOGBOj5-rgP16OgD08FwU_QfmyyYcBdIYzWra1zJp_DIiMhlEm0gt_HrHUNrWCDFVAQ-AChYcYDn5SkDOk8ZAsHizdTOTyj7FbZRU5NKgJBJFUmPtqwGiOpon-RS5hlnNqvvNvKeot5M-Yh9PSxDMIeiJ9FmR7w6yQjbocXHEZqDr3M0y4KeexiVzWZsNXkf2MndF3WQz01i0eDxodgcMndmOTUVIcFaDifbgcsiUXPS441ObNZR0SbiUEEYgoavkR5HIwycZNhKN5w9PKf1b7ZhkYe1Asunr4I7RywwsUIvfcKynFrc3RozuJ75FdbmkE5K2jimudqnQ-4bjWHPqEu1XnJeb_t9J_mVEur358PcP3_01UPy0KKtF6ScsUg0qtMQYkzUDdzYgEXZf8KLHCvwlYdgU7y9yG7BQwgaiTbhA3qnvgn4W7HjRJrapCbEuj0jSzv2UXRftBTmX2uT1hrcrtGDfkYGow-jT74pqY_010c_Y7Reso1jidNo_GCi4Fntiudxux0GascLlWF72TTw3rkN7xJKUiLByU9nzmS6ZrA8S_DONCnYKhBoxcLUrHeO6ARkgWdUjjvX7UXrFbMlXwqa1UESlEYvQbOIgWlic2TAphjY44sbjQYIZaaLNmRXMkxF-3zYiUEdAmxufhbZHALAvmRsAxI5_Ume9Qiak-13q5VBVfXhQCAEIaQVVjw4EVrDqjwQgSAcjfBWGy4BO4-lAXzlbo2OK7zCVkVw_tL0TlSscFx7tfMXBF5mD-3H9FTg_2F1ll1UVjDhi9O1xvO9UuUVnEMIJ7h-IVmYi-nP4dVuJ_KjTURi8C9mK4ICaoqzceEGFZT6HTK_L-v-PcO-WqimyBkFxdh4OIhC7up0Jt6k4WZC0biFIooKLVdYpVI_REbsHds5lQmEGMQUyktrPq1GoPYX1fR0VMNGUcavwraXoLjSqVH0jTKFsrLvil5kMgSDyN1F0vwYvhPe0ca49im57Yln_8Muht3x9SV3Ry5xVlFU86z2LlTyPbvocQl4TxkggaGIglHvRu4jxLk2zLSxvXdGgHWzHXyaC_jXj8SqeNrP9MRzPXRp9BFYBU_5cfrX-f0eIt4gjwiwGJb7GjVYVJqBDYO1N2LjFD2gmu3sRGw_p6S8Xz6NfDppL78zE5w4TTz7JqpBrKYT1vMf2RGHSF6Kw0iv72RXMhmu3hmsEyrdD30yUEp4CQwp5Qw9F4OzWj0pibXMf6oNjKrL3EaB9VZoq6Mrw7e-wVLYsRy1bUP8HDDYEYL6s40kr8EDSRTTOTDL0IIg8Oa4Q8f5cDVu5xsvs1BpcwE_0cogerV9e3ENnknlRPwG6EIGIBMnFh-N2bujpNIGPXMBK6kkU5ZMlU4UjLG0VkpxXckvYqKOqXuzEpkbcfrT2ggvDEqTcRg4DvG9XUUSEv2kgHE2SIDVIPR6QelDj5_85xD79SByobabciuLfkZwgckT16sSxdnG9MJxAPj-nsUZH6Kviao2f6jD5jDT__d_Y0PigDRjNWqnbdYJ3F0knbCiEld6QRgZ81Ga6413OpHSqNdZyiZJ-j5ZNZ-g3xuqon1Yz8r0rQWOTjJ8leF1jofF-ylLBJCFUszEExMRZYw0m6E_XFG_7eFSd_0dRIDIPQwP-PWCUMNiXQ9F4IvcAlivTWIqEntEK_YOavjIFein1QcjzCwlctgKn9Ac29QuY9n-UMQ4PTjFaJjdXG-jc6Vsk7RnAVV2WiLIVq_TZg9RZ9leeJc3m0T11RTpa4cecrnRJIdAWUU9y3wh-A3kur9PYGM6374XljfEcvK4MjkK_U86xhIm5hcKAhR4o1Kq4TpDFBhlJ7zWL8uQMT5Ui2e9qW_f9ES43_kbPGbTEF1OIf-1uI7_rmPLt8Ji5Ou2JrmVkAkEFNfRyAfqyFgCgTWbxQuUUjxXkVrPARc7An3gqxA4K9intHFIlXyuyVUOQ3orXd-8lgg0qJWTtvg_5Zj1m7Oq8vxoBoqjcTSsAeetyqjsm1FwD9DWWLzHkQ_fl--JG8qstBQ0Bw958LyxgpG_YUFzThKyOTCFRYXg2U6ajiJzj9SqDr3Rtrch0rh3K34X_7CNl7_UMBFDJqVA_k6ofz7iRK2cTphbKB0o6ZdtamHlfAC_G_8fvKUn-wkNFjacnafy6t0IIfRhRVNHct185m8eB6Y1-biE9YhaZKHM0OD7wyatTGlQ81JbWulv_yiIPlrlhFkvRF435xZRQfX9rdMi5PX8g0Rl4cQlf16svOdIYURPBsDctnLPBtKMecak51AxA6hdTUv45bBq11npRyQsXOPiy1FjfFQ8XH1srKvV44lHryPNdlJoAZXRmtAG_joj9V4syvrPtC-q9hksJgTL-35_c3eR5SwfXzuXkon5rZg_tbXIzGu97RvgUU1MKSDzk8HF_GOi_UUdaHarnX7YaraEWGVUthkLzkPODDrhI_j17Szmpc5iMZ2-Q0BegW_VyZ4d79Sx1V72o4IHaez_Wv2SBmPWwFHOcBR4WQjGeZlR0gF1WZR37l1a8ofSKp4ZZyJy6pLX-sJiaSvYh2JwD2dci4VMy0IwkqQD5HoTCsUZjzsiHctC0erXQnM4ZIv4hH8YabY0yqt2Thtp1SH-3n-haF4xzEqBQ8Fcvw8Q0PWxLirojRdssBgPas-bhX3mB5VXoWV18XuwR6hWVEvtDglHEI7dabE8RJvNVsCi3VpYpJytGqiGq5zpiImpuyodiqVKlooI1WWz-MwRitEF4s0fA4FeVLoVRVCv5CGGViZZggj4TjMpDzaKLJPkGgUSSJfS1en40CBUsY7U4LEKBjIg5EmQX1aRSmfATfMyCniXwBqajVl7k-FlCyc5Rpv53WlWml30YvU4HBTy-DQL2N_T_9-YDC_cf_hnN7w79-f4tEuUAHscaDNMDBQMCLQLQ5wEAAAEGAwABAgQBAAUDBwUABAQAAwQEAwUAw_sACSkQ6NYKFiLqCf8atQIBAAIDBjnVEwURAAABvf8IFQ8QB71K3dQqCe3o_xYaF736GgchwfhCBu0WugIGBAcAAgQAAQcCBB7qBgII2wgBI8crAgjU6v4GAQECAwIDAAkDAQEAAAILBAADCwILuw0HCdwIAAYAAwMFAQAIDAoUAAG-EBfOCwUg5wrcAQQNDgwdtwX7AQAAAAMBAwMBAQAe7QEABAEEAwYAAQEHAAEAAAAEA8w2AwEH78kNBhADDAEEBgoDALUBOs0CAAYBAQAAAQEAAzbLAgUDBQEHBQUOAfbFAQf7BwIECAQLDAQCCQfTLO3REB8MwAT-CgQCBAADCAUCDwAEAgEFAQHEAQ0vAMsY7wD-NNPjAwsCCwEAFgUGv063FgEt0ekpCg0Cw0fLGwH41jDy2gECCvcAAAv4AwECAAADAAIBAAACAgIBAAMAAQMAAAUBAQEDAQEBAgABAgEGAQIEBAEAAAEBAunMBggBFgMB5SMOCQIAALcABAIBAQICAAECAAEEBP4AAgEAAvQNAQAJBOIfA-IqAQIBAQEJAgGzAgEIAgcAAgcHAwQGCAMB2CAUvQABEwIg7u83tQgmBQq-AAABBAEHBAEFAgUAAAQEBgABAv8B6A3hCQEFAAELGAQDBd0KIrMAAAEAAQEp1wACAAAAAgMEAwABAAADAgUCBgAFCQEBAwsDBAIBtAMLCgPzCgMK9RTUAgUGNtIGAAkFAAICBQEFAQIEAsM-vAIDAB8BBAsMCwAAuBAlzyXWCzUGuBwnywAHF_Ir-Ov3JebsFuorvwIxBfUPAsM18dYBAv8EAhzkAgYAAQEAAAIBAQECBgcFAgEAAQEEAAMEAAEDCgXlDQy3EAILJ9LoGwEDCwMLAt3nAgAAAQEAAwIBAgQDAAEBBgEIAAEFAAX6CQkCAQICAwMCAgSzAgALAQ8ABQAKBQgADLgCAwECAwICAQEDAwIHBAoM-AADAwQDBQQCB68AAQQBAAYFAAEIAgoEEgABBr1NswEAAQABAAEAAAEAAQABAgACAgAAAgAAAQAAAAEBAQEAAQIBAAABAQABAwEAAQAHAQICAgEAAAADAAAAAQABAQUAAwEABAEB5hoDAQIBAQO1AAEBBAoNHQMPswECAiQXDAHV_BL06gE62B3cLbYIAQECBgEFAAIABQgIBRmzAQQCCAAACgUIBBIJ9c8HBe0AARbtBAECBAMBBQMDAiHhBgAB7BgGBQcHvAUQGA3FBj_CERfUCfohJbIDAhACAQATAQIW1TPg2P4BCQcCAAMEGhHgJcgwCNvw6AIDCQQEAQMJAgIGAwgFAQUIzAEF4wABAAMBAAIBAgEAAAIBAgABAQMC9goAAAIEAAEHBgADAQADAQAIAQAAAAACAAoC0-MBAAIKAAYCAwUD_gYCAQMBBwABAwvdMsEsEt0UzTu4BQQCAQEFDgEGF88q9tUXG9op-QTPCwcq2AwIBAMLAwL2CsACCgsJAh8AAu_ZBAHuBQgHBQQHAQcHDAQIuAIBBwgHExq__QEHAQHyEgELDAAEAQECAQIEAQIDAQEBAAX7vQECAgwDBQUCBQsTAcEGAhIMBf7cGeA3B8ANChEDCBe4DgYEAgIBAQcH4DMBB7kBEAQACPAfAucfAAXIAQYFAQEyBLoBAQEAAAEBAAEDAAEBAQAAAAIAAAEDAAABAAMAAAABAQIAAgEBAAMAAAQCAQEAAAEBAQEDAwEBAwACAAAAAgAFAQEBAgG3AAAAAwEFAQADAwIEAwAGBQMFCgcGAsMBQcoHAgYNAgIHD-8IzfMAAAYFAQAEAgICAQIBBAAIAAICAAQEAQMEAQQBAQEGtwAEBgAEGeclCQUHAeQPDvnF_T3EAwcFCQQHBQMJCAECAAPeJsMACAImCc0EAhoV_vLn9ffzIgXx6wEABwYBAgMAAQACAAMDBAMBBgTYMAEBAAAGAQYAzhUHFcgCAgMBARADAgIDCwEAAeraEAEB_ijwAQ8M5wUFxwMCAAgBAAEFAAIEAAQBAPoIAgD0FQECAQECAQADBQIBAwACAAMGtwMaAuAoBQP72gIEBwMAAwkDAAQAAAMBAAkEDPoPsQIBAP0FAwEZ6QH3DQADAAAAAQEB9wwABgLdJwEEAgEAAwMAAQABAwUDAAMEA7YICSAECAO_AQIBDQMEBx8Dvw0w2RjWNckS-AABCAMpvgsAEx7LAwEHAgUb5y0DAbUJAyXcAgEBAQEEBgISAQEGBAQABgj9swUGIhYHBdEC4wIGBwAACgMFFgrbG_nONc0A_EH_yijcHRXZJOYqziDEBQMBCwECBgIBAgcDAQIDAAYECcMCBwYBBAEKFcYn4AgBBgYJBQUCBgkJ4voFAQkM6QEJ1x3XAA0EAwQBBRoCAgcBB9EGAw8CCMIDAAQGAwAAAQAAAAICAwEIAwMCCQEABgMAAwAFAwMEthET8QUHGQcD1-sRACYE4hvIEPsG5iD4KPb4FtYG6AEDIvXiPQyxAQEAAjrIBAMDAAAAAQECAQAFBAwBAQMFCAAEAgABAA7N-AABCQgFFQPb5gsFKwADvwcBAwIPEfcXAgrY3xwEBiG7AwQAAQMDBgIHCA0JBAAD5QDaDPkCB_ABAAABAwMAAQIBAQMCAgMBAAAO9wH_AwHuFgQCAAABAdUyAQAFAQECAgAEAgIC-7sCAgQEBQMJCgMGBAwCykG2DAAOBQUCAvAHGN4C5ynv80Dm2Tbf5gYEBQcgBAi8EizHN8H9AzQG5fMw1jDl994WJQjW4g4DMMQ59AbYB-kDCAM7twsGK-UKAOIp7_7tAQQBDQvSEPAJ_woPDgMBAA76_dcFAiXeBQEHBOIlAxe2DwQBAgIP_A4ADwK_BwMOAQgBGsw0Cvr38v4NywMBDwUFCgUBBgMK1wkDDAUWBbMq_QMF--_0IvUA3EHcCBsJtTDjGRoHugIuELkDAQAACwYBAgUABgABAgkEAwfvFuAnAMsDDwECDQHNAAEFBQEBAgAAAwYBCQECAQQCAQgCAgQHAdIS1AwDCAQJAwggyBPZIiXFIgL93wAWBhXY8QEj-RXEEAsCAwUFDwIC0gUSBAkR__ICFrgLBggDHAAMzQ_aAAkCAQH2DQACAgMAAQcFCQYAAQkBAAEJALkVBxcCAQvMDS_sAcoDDf8JEggIAOTyAwriJCm3AgICCQEP6CMAARnPG84BAgcGAAEI5zcQAeYcuAgeAtolDvbVCRkJAhIAAb8DCAU4uDMQxQwIChMH69gGCQEEBREHzf8EAQQBAgEAAQEEAQIAAgUABAgGAgICAAMCAQIEAgYEAbEAAgIFAgUBAAMEAQAB6SwDAQoBAAYEvkS7_QMFDAMLBQMXwRr_7Qb7DhjSJe4UIwO5Ag0BBOkV9SPmNMw1zOYBBA8FBSPALyCwEw0BFs8TNMIe4f8s5xb2B9gj8AvbBxgBBSAGzPEA9wMAEhAZAwq9GfzjFxUAGgfGBhnWAhAIAwcDBM0WN9jx60fDBhoQyQsdGL77AwgZDhHOGNwMHggFBAnQHg_NAAsKFAXG-gIBAQgDAgECBAAH_wYAAgQPAgYAAAbx0vUB_zwFCbgO-wIDBQABAgMABAEDBAUFAQQABQIDAgYDyAEJAQESAO4SCAHfHBX-1xAHDb0FCg4EFgEDyQIICwEMAAETAAkFAMkUBwrfEt0bAQYBAwQa5CWwEgQhyAAC_gMKCgMFBgMBAwIGCAYBBQK6K9MDFAYEAw0OBwYC1uQVEBu2AQACAQsDEwYJEAQAAQcBxwXnAB4Y1gIBDgILAQMEDAPBR88GHAEKuwgEAQgCAAQCAwAJBQAHCcFN2wcT98YENuEh9d8HNrEATu77AOQFCgk",
        0,
        43,
        "DAMEFAYEBQICEwEpAuUeh_qAX-8AAAAAAAAAAAAAAD7CNN3v",
        3,
        15,
        "og0CAhf-9gH7FAYO8RcRUNUqAfnvLhEGCOLtBiDdFg-BuwruCQL1CPUTADQN6xX63xbZKgcC0fAh9DwDu1H69xH7FQsHGeou_RYA6A4TBwYH9QoK-xP3ABP-_gUGGPwE_gMAEfkHDZVwAAMRAVWz_AUBAQEADQH7TgAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAC_gAAAAAAAAAAAAEAAAAAAP8AAQAA_wABAAAAF-kAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAACnXAAAAAAX7AAAAAAAAAAAA",
        3,
        6,
        "s_0A_QQHBwMRBHSTAwIECAUGCPkYAgMEBRX0BgAR9RUJ9AkL_Q8G_d4WCBb-BAAO-AsLCQYEAgbyEgECAAwBL9QC_gUECAsBAQQHBf7RMQOIhwoEqWL7ChMJBf4IAQUMTsYFHPH_-QQMBjsC6wAO8Qfy8zBA5RjQEQX4IegE9Q0L9UDaFewGFwPfAhbhGf0bDAAoBOjw_gznVgYi6OEt6BAA4PopO-Yu2hTbAhkFD80GJd0gMeoZ5BcH7z_iHuf-Hd1UAY5UAfsFMvjKPP0b-QkV8_oVCAf9DfkEAfwHBQIBAxYKBv4EBP4CAQUE_bBUCRAAFewEDhlWx9gdCQkMEvAFBRICDf0ANssMJw0DVK5A6CRPkeo7CzPlCw4j3Pz1Fg39BQH-DPYH-g8K_lEAAAAAAAAAAAA1ywAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA9AMMAAAAAAAAAAABGugAAAAABACLeAAAAAAAAAAAAAAAA-wUA_gIAAAb6AAAAAAAAAAAAACkavRML4gAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD_AAAAAAEAAAAAAAAAAAAAAAAA_wEAAAAAAAAAAAAAAAAAAAAAAAAB_wH_AAH_AQAb5QAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAD-AgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAEAAAAAAAAAE-0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        1,
        "AgcFCop-BgAEBQWTgvr9C_0J_QYE_A4IG8BM9w4TIfOwSwBK-fEK7BAlK9zrACsHLyEBDPb6JfMOAuwjABD-ChudWQsHBAH6EAMEAAkDBgIBAg_xBQIiEQoDAQr7EwH7-wYFBAX8EQEABAUMAQUPAAcEBwT8_iH6AfMTAhIEAgYPD_oF-g34CBEPE_zynl0gCQFEwvv1Ag33_v4zBfv8IAYCEPz9H_oOAQ7SJgQMAwX-AwQPBgIVDv73CRoADP78DQj8CgIB4i0AA0HCICAABQf-Bgz5_AAG_gYAAgQB_AMDBQQFU_6uBQQSAwoIBgMB4CEEAAEHCwUDC_78Cv0I9Rb6_gcHBA4ZJOgT-OvVSyE-uPYY5CLp-RX66Cof5igM5-r7BhXfIN0p_u0nC1mbFukW-gD6FONV1ify4DvMCO4idMfw7wAI8wUIHdn1GwA49un-IvT87wcIBAEuA1kAAAAP8QAAAAAAId8AAAAAAAAAAAAAAAD2AAoAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAA_wEAAAAAAAAAAAAAAAAAAAAK9gAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAD_AQDyDgAAAAD9AwAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAABAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD_AQAAAAEAAP8AAf8AAQD_AAEAAAAAAAAAAAAAAAAAAAA",
        3,
        -32,
        "awj69Qvt_fUhI_zwJOcF7wYZAh39_i3Q-gLzEK1TGPwSA_kK_f4BAQcAA_4HBgICCAMBAQANDA8E9wQHEwUG9BMAAj2uEEL56RMvxg3zE-_99wTTLULhAjXaBeYFWu0OzjJG9_Eqyizr-RUVtf1UKtYFHOUII81RHdEMEg_m-RDmVwcG19tq_RED3jMd9_IB8xzpLvUh1gDKNgs8yf39BwX8GgPoHv4HCAAB_gES_A3-9woF_hQFCQAGEAMLCwsC-gIHBQj9BgAPgJf493fBAP3nMvQE9xz-BgIA9gINEgQF-voTBCP3D_T9B_MdAwVepgIGBAEXBgcHABD1EPYK9v4OFwH4CQAk5jjS7SH-GvrjMTfEN8Y1ziv5_gQLyhT3ILSBJ-IWDOQbZHctCRMHH-8d5gj95yoKukDqGVR98ILIPc9JA7oqwAYS7WDb8dILQdPmDjgB7wj9pLL95Bvy6CnvyjrIG9Yw_P4j6Ef7Ie4BEeoPGeES3QfjhmIO-_geKQkZGOMK7vj0HatszibWHgeuYe8wx2XDQc4a9gzh7-lt_BLjHQDzf6MH_vX6-DHyDcovDxAJEOMXAxrtGP6kXLRY-wUGCPoGAwEWAAUAA_4JCvwIBQUAAwL-AQMECQQHCwz-B_vOSQoABgj-OvYMBxcKDOYZ4ukKHv0zLOHpGe0X0AIM-yAT6RA0Lej0EfrgG_3e-VYv0PUe3zQGTqBzG_SqER7RDSXx7Rvp8jTeCvAUAz5Av-pY7N7kR79K1tEj9hPV2h0aSSftMO0b6fEU7SEAuRUc3KHPOp8LBUCyPr1CmXHU447z_Qj-7uuXeRT52zUCMKNM7_0CFAzjNPUW5wMY_OwtAe4W7w3uHP5ZqPoGEA3zHhE1-BxBugv6-jDrEfsv8x78S-8y3fvpCRUia4gQEgMq4QQT9gr5EQv6DQb8BQ0CCgwE_gMBCAACAAUEDBsJA_4FCgMLBBH4EAL9CQMP_QAX_RcH8hH5Bhb6-fsYDwCIfhL9Bwf8Bf5N6hrsBCQI78NiabXSOQca6R_55xoMBvIGCwcMEggiBAQc7gIDAQQD_QAG_gz-AQYB_gf9CgcFDwcI_P4R6hMO-gIDAQr9DwDsFf74EQUCB_0e8A_xB_oD9Bv8BwYJ-h8A_ATuCfcAFwH7FQdhAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAHuIAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAv4AAAAAAAAAAf8AAQAA_wABAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAH_AAAAAAAAAf8AAAAAAAAAAAAAAAAAAB7iAP4CAAH_AAAAAf8BAAAAAAAAAAAAABDwAAAAAAAAAAAAACbaAAAAAAAAAAAAAAAAAAAC_wD_Av8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAMNAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA_4AAAAAAAAAAAAAAAAAAAAAAAAAAv4AAAAAAf8AAf8B_wEA_wH_AAAAAQAA_wAB_wAAAQAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADyDgAAAAAB_wAAAAAAAAEA_wL-AAAB_wH_Af8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAc5AAAAAAAAAAAAAAAAAEb5AEAMNAAAAv1LdMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADPOAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEb5QAAAAAAAAAAAAAAAAAAAAAC_gABAP8AAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAB_gAAAf8B_wH_AQD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEA_wEAAP8BAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA3iMAAAAAAAAAAAAAACvVAAAAAAAAAAAAAAAAAAAAAQAAAP8BAAAAAAAAAAAAAAAAAAAAAAAAAP8BAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAABAAAAAA",
        3,
        -8,
        -1,
        1,
        15,
        1,
        -5,
        1,
        10,
        2,
        11,
        1,
        -3,
        1,
        21,
        1,
        -5,
        2,
        8,
        3,
        5,
        1,
        -4,
        1,
        4,
        -3,
        -1,
        -3,
        -1,
        -3,
        -3,
        -2,
        1,
        4,
        -2,
        -2,
        1,
        7,
        1,
        -4,
        2,
        5,
        1,
        21,
        -3,
        3,
        3,
        "wgoI-wsCAwECRMsM_vwk-vkGAPQbAA4SDQLvCRn--hT8BQ79EQUCBfwA_QsFCQIBBgoNDwUT-QkaSOUR9R3xFhH0BCH0BAjp_QgEIfryIvYSCv4HEv4UH_YH-vr9JgQKEgmjXgMEBQAOCxEE9AEkBAoABv5gsAkC-AsT8RcABjPSCAMKDv0C_RIe5wUO_vrDQwICAQX9BQACAwADBgIRDPr7LOQABBbyDRkpiUi9QPgv7w7yCAD6AS76Bu0O_fAG_M07MfUKAuQRFgsnAtH-ep8GC98DH_XoLAMC9BfzEQ72EPrwDwcGBPEOBggNDBMI9Aj1Bgr-_vwKAwIE_BX5CQVYswIBAQML-xn49DoF4gMM9RAs4vcj9QXgEy_10TPtHR7z9BER9e2RZAws2-YQJwQG-Rz27iMEGP3wHu3pARYjH9T5Awnz-gcs9fgH-gAe8P4S_gdRpzDQCAACBf0CAAH3DACbAQp2AAAAAAAAAAAQ8AEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAH_Af8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAACbaAAAAAAAAAAAAAAEAAAAAAP8BAAAAAAAAAAAAJdsAAAAAAAAAAAAAAAAAABbqAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEA_wABAAAA_wABAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_hAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP8BEe8AAAAAAAAAAAAAAAEAAA",
        3,
        6,
        2,
        1,
        "Vf4DBgAHAP0QCQP8BP4EBwn-_AgLAgb0BwG4UwADCv4MBAIJBeIp_QYGBQACBAYW-w77CwUBBAIFCv79BQIDAQQB_hX3BhLiGy4J8wPmFfsy5QEpDfkLGz-69xT9qnT89gANDgQB9QEd9A7-uzMVBgQI-QQCAfcOAwMH_u8RBAAGEgACAgACAQICAgUSAQz6DBj-BPwEBP0FAQDCQgUABQ4EGPMb8DQB-_Ih_gaYb_f95CfVLM9b_uEb_g74FvTp--sAbBQP9ALzjGr4AvE4vQEq6B5LHtfiLgXUMrU1D9gRGhT9nHrN9HG8ER0p8vNBwBPm3OVCCbuUl1YF3znz7R718AQPyn_d9CIAE_L1_udDIvTv-MBICSoj4wj4HcQmBk6cFNoGETjwFOkWBAcH9hwQCPfy-wsb9xUODQf-CgcJIQ8FAOAAKfgUAekYWYcoCQoC8vsTIvMB9wL3FfcD6xApCvcD6QPwRf4Y0wEl4hAF6vkPBpqc_OIsG_ECDwXUGO4T_vQzAu0u_fD3ABbDPgT-DP4PBALtEwj9DwYEAwgV_B_WBze8DxT6G-oI6hYLDvERAA8DAAMbCPn38wkRB_0IL9oGBAAVAvb6ARPQQv0H_Qj8BAQCBgQEAQgECAf8BQICBwIBABkBAAkMAwoS-fsOAQcQChn28wEz8P71IvwBI_jvEwDzCCAI9BcQB_P8DCLLARTm_DD6EsY0-QYIEnd6BBLpGAoC_voMBP4Q8wwCBAgCCwEDAAICAJ8G_QgDAQEEDAkLAQcG-wQCAAXnG4SP_BL0APoHEfgi_vYi_AAIAAT8B_0CPcS5RgFQBQMBDRco-_sUCvv1Du8eAPMDGAsA9R0A8Q4i8voDFfwBAgP3EAr7yTjxIPsJBAX9_gb-CP0CBBD2CgMV6gwGAgIPBxj-7xIL-g_8BvkIAvvwGQwH_Qv8-w38_AcIBH8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADPQAAAAAAAAAAAAZ6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA0S8AAAAAAAAAAf8AAQAAAAAV6wAAAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD_AAAB_wH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAB_wH_AAH_AAEAAP8BAf4BAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wABAAAAAAD_AQAAAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAA_wABAAAAAADIOAAAAAAAAAAAAAAAAAAAAAL-AAAAAAAAAAEAAAAA_wEAAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAAAAAAAP8QAAAAAAAAAAAQD_AAAB_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAAABAAD_AQAAAAAM9AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAADWKgAAAAAAAAAAAAAAAAAAAQAAAAAAABLu_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAABAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        5,
        "nAIDCQEHIgr8BwSXbBDzABYDC-sQ9_QbDv4Dvo8AAAAAAAAAAAAAAf8B_wABAAAAAAAAAAAAAP8",
        4,
        86,
        "Djr0FwEFCQYGMckP-gP-Cf4FGAYBAywBY5ImDwYY_RkLAQoBAwn-GP34HwgD-gr-BQUABwEEBQgB-SD4ACfgFBfo-0z47QMa40ypCwRL-fwHvnTp_TEl6knp6gj3CBb6BSADG_HnWfsA5iQcABD88uoZ8vcbNfn-7wMIJfQJ6xgGEPEWBAH7C75GBAEF3CEBAv0CBAIJAQEABgf-BQ7-_QQLK8wJ_gj-AQUEA_w-BgUAEgkC-yvkAf4BBgv5IAr8ARL8CQD9AwEBABT8_QN_jjDHIwoBAQr6Av0GAgoFBQgDAAUBAfkGEgMDAQFpmAUHC_YE-AsEAwALC_38DwAOAgECEBBhouwW_hn8K-v8FQUICPsfkAAAAAAAAAAABvoAAAAAAAAAAAAAAAAA0i4BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAP4CAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAA2iYAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADzDQH_AAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC7RQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAI-OMdAAEAAAAAAAAAAAAA",
        3,
        3,
        -2,
        1,
        -2,
        1,
        54,
        1,
        4,
        -1,
        1,
        4,
        1,
        13,
        1,
        -2,
        -2,
        1,
        34,
        -1,
        1,
        23,
        1,
        5,
        1,
        8,
        -1,
        -3,
        1,
        8,
        2,
        -5,
        1,
        5,
        1,
        -5,
        1,
        11,
        -1,
        2,
        14,
        -3,
        1,
        6,
        1,
        -5,
        1,
        10,
        1,
        -6,
        2,
        5,
        1,
        -7,
        1,
        8,
        2,
        65,
        1,
        12,
        2,
        7,
        1,
        13,
        1,
        34,
        1,
        -5,
        -1,
        1,
        -6,
        1,
        -8,
        2,
        27,
        2,
        2,
        1,
        8,
        1,
        -4,
        1,
        8,
        1,
        13,
        1,
        -11,
        1,
        -36,
        1,
        54,
        1,
        17,
        1,
        11,
        1,
        13,
        1,
        -4,
        1,
        -3,
        -2,
        1,
        -6,
        1,
        22,
        1,
        -9,
        1,
        13,
        1,
        -5,
        1,
        7,
        -2,
        -2,
        1,
        -2,
        1,
        4,
        -1,
        1,
        -2,
        1,
        66,
        -2,
        1,
        11,
        -3,
        1,
        14,
        -1,
        2,
        1,
        2,
        9,
        2,
        2,
        -2,
        1,
        8,
        1,
        -5,
        -2,
        1,
        5,
        1,
        -4,
        1,
        5,
        -3,
        1,
        10,
        1,
        17,
        -1,
        1,
        4,
        2,
        2,
        -1,
        4,
        1,
        2,
        3,
        "MhH-C_0AAgYbHu8NBAAHAAcLCwnuDAgBABD-Ae8MWLf-_iT-9An4-QEJ9_kp7An-_A4W6hP3GwUGDgFuBAMY_uIXAiP7iHP7JND8Lv3-BwEUAAXs_ggYFv0jwwofCQQIEfz5_AELCPIW-STtBgENHAACVgMDAwYCAAUC-wsHAw7xArNqmwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAPkH",
        3,
        1,
        -3,
        1,
        7,
        -1,
        1,
        -2,
        -2,
        1,
        4,
        -2,
        1,
        6,
        1,
        4,
        2,
        1,
        -1,
        3,
        1,
        2,
        9,
        "t10LChELBwEOdikAAAAAAAAA",
        3,
        -5,
        2,
        4,
        "bP0M-gMeBgOOl5EKd7yfAAAAAAAAALkRJ-TdIA",
        0,
        464,
        "$j",
        0,
        2,
        10,
        -20522,
        "4gEi-v8AAAA",
        0,
        2068,
        10,
        -56723,
        10,
        -26,
        "4gEi-i7kChP_AAAAM-8AAQ",
        "$j"
      ],
      jis0212: [
        0,
        108,
        "2O7wIAPRK_6DJQACAP4CAP4CAP0EAA",
        0,
        8,
        1,
        -741,
        1,
        4,
        1,
        24,
        0,
        38,
        "uu_-BHOBcQAAAAAh3yE",
        0,
        359,
        1,
        -7569,
        3,
        1,
        1,
        31,
        0,
        1,
        1,
        -31,
        0,
        1,
        -1,
        1,
        28,
        0,
        1,
        1,
        -29,
        0,
        4,
        4,
        28,
        "ysU79Qr95B0DAAAAAAAAAA",
        0,
        35,
        11,
        51,
        2,
        1,
        0,
        35,
        11,
        66,
        2,
        1,
        0,
        94,
        1,
        -922,
        1,
        73,
        0,
        1,
        1,
        21,
        0,
        1,
        1,
        11,
        0,
        1,
        1,
        14,
        1,
        -3,
        0,
        1,
        "So15Af8B",
        0,
        1,
        1,
        19,
        1,
        -137,
        0,
        16,
        "5ireNgkBBAn9CAGsWouHlgAB_wEAAAAAAAAA_wH_Af8",
        0,
        46,
        "wf4D_T_KMgPA_UIBA7pCA7r-Av5P-_sFAAAAAAEAAAD_AAEAAP8BAP8AAAABAAAA",
        0,
        1,
        "HAED_QOo_gL-AGD5A_kLAQID_QcD_YsB_gP9_H77iH4D_QMBA_0F_Xf-Av6QZpz5B_v5bgP9-55omv0CA_0BAAAAAP8AAAABAAAAAAAAAAAAAAAA_wAAAAABAAD_AQAAAAAAAAAA_wAAAAEAAAAAAAAAAAAAAP8BAAAAAA",
        0,
        7,
        "4f4D_SDKMgPf_SMBA9kjA9n-Av4w-_sF2ycBAAAAAAEAAAD_AAEAAP8BAP8AAAABAAAAAAAA",
        0,
        1,
        -1,
        -3,
        1,
        -57,
        1,
        -2,
        -2,
        1,
        -2,
        1,
        225,
        0,
        1,
        "KwP5CwECA_0HA_2qAf4D_d1--6dfA_0DAQP9Bf2W_gL-cWac-Qf7-W4D_fuehwF3AgP9AQAAAAAAAAAAAAD_AAAAAAEAAP8BAAAAAAAAAAD_AAAAAQAAAAAAAAAAAAAA_wABAAAA",
        0,
        383,
        1,
        19589,
        2,
        1,
        1,
        6,
        1,
        5,
        1,
        12,
        2,
        3,
        -3,
        -2,
        3,
        2,
        1,
        4,
        2,
        10,
        -2,
        -2,
        1,
        9,
        1,
        8,
        -1,
        1,
        6,
        2,
        4,
        2,
        10,
        -3,
        1,
        5,
        1,
        13,
        2,
        8,
        1,
        5,
        1,
        17,
        1,
        9,
        1,
        9,
        1,
        12,
        2,
        9,
        3,
        4,
        1,
        5,
        1,
        6,
        -1,
        -1,
        -1,
        4,
        7,
        2,
        1,
        1,
        4,
        2,
        2,
        1,
        5,
        3,
        2,
        -1,
        1,
        20,
        -2,
        1,
        46,
        1,
        -46,
        -1,
        -1,
        -1,
        -1,
        -2,
        -1,
        -1,
        2,
        5,
        2,
        1,
        1,
        5,
        -1,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        6,
        -1,
        -1,
        -2,
        4,
        5,
        2,
        2,
        2,
        2,
        2,
        1,
        2,
        3,
        -1,
        -1,
        -1,
        3,
        1,
        -2,
        2,
        1,
        2,
        3,
        1,
        18,
        1,
        4,
        -1,
        4,
        1,
        2,
        1,
        2,
        3,
        2,
        1,
        3,
        1,
        -1,
        -2,
        1,
        9,
        -3,
        -1,
        1,
        13,
        -1,
        2,
        9,
        3,
        1,
        -2,
        -2,
        -2,
        -1,
        -1,
        -1,
        -2,
        2,
        3,
        4,
        2,
        -3,
        1,
        4,
        1,
        6,
        -1,
        2,
        1,
        -1,
        3,
        10,
        2,
        2,
        -3,
        -1,
        -1,
        3,
        2,
        -3,
        -1,
        2,
        5,
        2,
        1,
        2,
        2,
        -2,
        -2,
        2,
        2,
        1,
        -55,
        1,
        69,
        2,
        1,
        -1,
        -3,
        3,
        3,
        3,
        1,
        -1,
        2,
        4,
        5,
        1,
        1,
        7,
        2,
        4,
        2,
        8,
        -2,
        -2,
        2,
        2,
        -2,
        1,
        4,
        -1,
        -1,
        2,
        2,
        -3,
        2,
        3,
        -1,
        -2,
        -1,
        -1,
        2,
        1,
        1,
        5,
        -1,
        1,
        4,
        -3,
        -3,
        1,
        4,
        3,
        2,
        4,
        2,
        1,
        -29,
        1,
        29,
        1,
        6,
        -1,
        4,
        1,
        1,
        4,
        2,
        3,
        2,
        3,
        -1,
        -1,
        3,
        1,
        2,
        2,
        1,
        8,
        1,
        7,
        1,
        4,
        -3,
        -1,
        2,
        1,
        1,
        6,
        1,
        4,
        -1,
        1,
        23,
        2,
        4,
        1,
        6,
        -2,
        1,
        9,
        1,
        4,
        -3,
        -1,
        1,
        9,
        1,
        10,
        -1,
        -1,
        2,
        1,
        -2,
        1,
        5,
        1,
        6,
        3,
        1,
        -1,
        -2,
        1,
        5,
        -3,
        -2,
        1,
        8,
        3,
        3,
        -2,
        2,
        9,
        -2,
        2,
        12,
        2,
        1,
        -1,
        1,
        9,
        1,
        5,
        2,
        8,
        -2,
        1,
        6,
        1,
        8,
        -3,
        1,
        11,
        2,
        1,
        -1,
        -1,
        3,
        2,
        1,
        4,
        1,
        7,
        3,
        8,
        1,
        6,
        -1,
        -2,
        1,
        4,
        -1,
        1,
        6,
        4,
        1,
        -1,
        -1,
        4,
        7,
        2,
        7,
        3,
        5,
        2,
        1,
        -1,
        -2,
        -3,
        -1,
        -1,
        -3,
        -2,
        -1,
        -2,
        -1,
        2,
        4,
        1,
        4,
        -3,
        3,
        2,
        -1,
        2,
        3,
        -2,
        2,
        1,
        1,
        8,
        -2,
        3,
        6,
        1,
        4,
        -1,
        1,
        4,
        2,
        2,
        2,
        1,
        1,
        5,
        3,
        1,
        3,
        1,
        -2,
        -1,
        -2,
        3,
        6,
        -3,
        1,
        9,
        1,
        -2,
        1,
        13,
        -1,
        1,
        5,
        -1,
        -1,
        2,
        6,
        1,
        4,
        1,
        6,
        1,
        4,
        1,
        4,
        2,
        3,
        1,
        5,
        2,
        4,
        1,
        4,
        -3,
        -3,
        -2,
        2,
        5,
        -3,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -2,
        -2,
        1,
        4,
        1,
        9,
        2,
        2,
        -1,
        1,
        4,
        2,
        2,
        -1,
        2,
        5,
        1,
        13,
        1,
        12,
        1,
        16,
        1,
        6,
        1,
        6,
        2,
        5,
        -1,
        1,
        4,
        -1,
        2,
        2,
        2,
        13,
        -2,
        1,
        5,
        -1,
        1,
        14,
        -3,
        -1,
        2,
        1,
        -1,
        -1,
        2,
        1,
        1,
        5,
        1,
        10,
        -1,
        -1,
        -1,
        2,
        2,
        -3,
        -3,
        2,
        3,
        1,
        5,
        -2,
        -1,
        2,
        4,
        2,
        1,
        2,
        2,
        -2,
        1,
        5,
        3,
        1,
        -3,
        1,
        6,
        -3,
        2,
        2,
        1,
        17,
        1,
        9,
        -1,
        -2,
        1,
        6,
        1,
        5,
        4,
        1,
        -3,
        2,
        2,
        3,
        2,
        1,
        6,
        2,
        20,
        1,
        6,
        2,
        2,
        3,
        4,
        -3,
        1,
        5,
        2,
        1,
        -2,
        2,
        2,
        1,
        6,
        2,
        1,
        -2,
        2,
        1,
        -2,
        -1,
        1,
        24,
        2,
        1,
        -3,
        -1,
        2,
        5,
        4,
        1,
        -2,
        2,
        11,
        1,
        8,
        1,
        4,
        1,
        12,
        -1,
        -1,
        -2,
        -2,
        2,
        1,
        -1,
        3,
        2,
        2,
        3,
        -2,
        -2,
        -3,
        1,
        6,
        1,
        12,
        1,
        8,
        1,
        5,
        -2,
        -1,
        6,
        2,
        1,
        6,
        1,
        18,
        -3,
        -2,
        -1,
        -1,
        -1,
        3,
        1,
        3,
        1,
        2,
        1,
        -1,
        -2,
        -1,
        -1,
        -1,
        1,
        4,
        1,
        9,
        4,
        1,
        -2,
        -2,
        -3,
        -1,
        2,
        1,
        -2,
        2,
        14,
        -2,
        2,
        2,
        1,
        8,
        2,
        3,
        3,
        2,
        4,
        6,
        3,
        1,
        -3,
        -1,
        -3,
        1,
        6,
        1,
        6,
        3,
        3,
        2,
        3,
        2,
        -5,
        1,
        11,
        2,
        2,
        -1,
        -1,
        5,
        2,
        1,
        8,
        1,
        -7,
        -1,
        2,
        8,
        2,
        9,
        1,
        4,
        -2,
        -1,
        1,
        4,
        -3,
        2,
        4,
        -1,
        -2,
        4,
        1,
        2,
        3,
        -1,
        2,
        1,
        2,
        3,
        3,
        8,
        2,
        5,
        2,
        5,
        1,
        4,
        1,
        15,
        -2,
        2,
        1,
        -2,
        5,
        1,
        3,
        1,
        -1,
        4,
        1,
        -1,
        -2,
        -1,
        1,
        8,
        1,
        7,
        -2,
        2,
        1,
        4,
        1,
        -1,
        1,
        -13,
        3,
        17,
        -2,
        1,
        11,
        1,
        4,
        2,
        9,
        -3,
        -2,
        1,
        5,
        2,
        7,
        1,
        5,
        2,
        1,
        -1,
        -3,
        -2,
        2,
        4,
        -1,
        3,
        4,
        2,
        3,
        2,
        3,
        1,
        -41,
        2,
        42,
        1,
        13,
        3,
        2,
        2,
        5,
        1,
        5,
        1,
        4,
        1,
        6,
        1,
        5,
        1,
        9,
        2,
        2,
        2,
        1,
        1,
        4,
        1,
        9,
        -1,
        -2,
        2,
        2,
        1,
        15,
        -3,
        3,
        2,
        4,
        5,
        2,
        1,
        2,
        1,
        -3,
        -1,
        1,
        6,
        3,
        2,
        -3,
        -2,
        2,
        7,
        1,
        17,
        1,
        -9,
        1,
        5,
        1,
        5,
        2,
        4,
        -1,
        -1,
        -1,
        -1,
        -3,
        -2,
        2,
        3,
        1,
        6,
        1,
        9,
        2,
        17,
        2,
        4,
        3,
        5,
        1,
        11564,
        1,
        -11557,
        -3,
        2,
        1,
        -3,
        2,
        6,
        -2,
        2,
        1,
        1,
        8,
        -3,
        -2,
        2,
        11,
        1,
        5,
        -1,
        3,
        1,
        -1,
        -1,
        1,
        7,
        -1,
        -1,
        -2,
        2,
        2,
        -2,
        2,
        1,
        2,
        14,
        -1,
        -3,
        -2,
        -1,
        1,
        7,
        1,
        4,
        -2,
        4,
        5,
        -2,
        -3,
        -2,
        -1,
        1,
        4,
        2,
        1,
        -3,
        -1,
        -2,
        1,
        4,
        3,
        10,
        2,
        3,
        -2,
        2,
        6,
        2,
        1,
        -1,
        -2,
        1,
        8,
        -3,
        3,
        7,
        2,
        3,
        1,
        10,
        2,
        4,
        2,
        2,
        -1,
        -2,
        -2,
        2,
        19,
        2,
        1,
        -3,
        -3,
        1,
        4,
        1,
        8,
        1,
        4,
        -1,
        -1,
        1,
        5,
        1,
        9,
        2,
        2,
        -2,
        1,
        12,
        1,
        4,
        -2,
        -2,
        -2,
        -2,
        3,
        1,
        -1,
        1,
        4,
        1,
        4,
        3,
        4,
        -1,
        -2,
        2,
        1,
        -3,
        1,
        4,
        -1,
        -1,
        1,
        6,
        1,
        10,
        -1,
        -3,
        1,
        4,
        1,
        4,
        -3,
        2,
        6,
        1,
        6,
        2,
        2,
        1,
        6,
        1,
        14,
        1,
        28,
        1,
        -28,
        -1,
        -1,
        -3,
        -3,
        1,
        7,
        1,
        10,
        1,
        8,
        2,
        9,
        1,
        5,
        -3,
        1,
        7,
        1,
        9,
        2,
        5,
        4,
        12,
        -1,
        -2,
        -1,
        -3,
        -3,
        2,
        1,
        2,
        1,
        -1,
        2,
        17,
        2,
        2,
        -1,
        2,
        1,
        1,
        4,
        -2,
        -1,
        2,
        3,
        1,
        11,
        -1,
        5,
        6,
        1,
        5,
        1,
        14,
        -1,
        -2,
        1,
        8,
        1,
        14,
        1,
        10,
        2,
        6,
        -3,
        -2,
        -2,
        2,
        1,
        -1,
        -1,
        -1,
        2,
        2,
        2,
        34,
        -1,
        2,
        5,
        3,
        3,
        -3,
        -2,
        2,
        3,
        4,
        4,
        2,
        9,
        -1,
        1,
        4,
        -2,
        1,
        10,
        2,
        1,
        2,
        1,
        -2,
        -3,
        1,
        7,
        2,
        1,
        1,
        4,
        1,
        14,
        -1,
        1,
        6,
        1,
        10,
        1,
        -7,
        1,
        22,
        2,
        2,
        -1,
        1,
        12,
        1,
        4,
        1,
        6,
        1,
        4,
        1,
        24,
        2,
        -9,
        2,
        1,
        1,
        9,
        -2,
        1,
        4,
        -3,
        -1,
        2,
        2,
        -2,
        -1,
        1,
        12,
        1,
        -5,
        1,
        7,
        1,
        -16,
        4,
        20,
        -1,
        1,
        5,
        -2,
        -2,
        2,
        8,
        2,
        3,
        -1,
        -1,
        1,
        4,
        -1,
        4,
        7,
        -3,
        -1,
        2,
        3,
        1,
        6,
        -3,
        1,
        4,
        -3,
        2,
        3,
        1,
        9,
        -3,
        -3,
        1,
        4,
        1,
        -3,
        2,
        9,
        1,
        6,
        -3,
        1,
        4,
        2,
        14,
        1,
        6,
        1,
        6,
        1,
        5,
        1,
        4,
        2,
        1,
        -2,
        2,
        6,
        1,
        13,
        1,
        -7,
        1,
        9,
        -2,
        1,
        8,
        1,
        12,
        1,
        4,
        1,
        -8,
        1,
        7,
        1,
        4,
        -1,
        2,
        2,
        -1,
        1,
        9,
        5,
        1,
        -1,
        1,
        15,
        1,
        10,
        -2,
        1,
        19,
        2,
        1,
        -2,
        -1,
        -1,
        1,
        4,
        -1,
        3,
        9,
        1,
        6,
        1,
        5,
        1,
        -2,
        -2,
        2,
        2,
        2,
        1,
        1,
        6,
        -1,
        1,
        6,
        1,
        5,
        1,
        22,
        3,
        3,
        1,
        5,
        1,
        10,
        2,
        2,
        4,
        3,
        -3,
        2,
        2,
        -1,
        -1,
        -3,
        -1,
        1,
        4,
        -1,
        2,
        1,
        2,
        3,
        -1,
        1,
        5,
        -2,
        -3,
        -3,
        -2,
        1,
        4,
        2,
        2,
        -2,
        1,
        7,
        -2,
        2,
        1,
        -2,
        -1,
        2,
        2,
        1,
        10,
        -3,
        -1,
        1,
        6,
        2,
        5,
        1,
        4,
        1,
        4,
        -3,
        1,
        -8,
        1,
        7,
        3,
        2,
        1,
        6,
        1,
        11,
        3,
        2,
        -1,
        5,
        4,
        1,
        9,
        2,
        2,
        3,
        5,
        4,
        1,
        2,
        2,
        -2,
        -3,
        -1,
        1,
        10,
        -2,
        -2,
        2,
        5,
        2,
        2,
        -1,
        1,
        4,
        1,
        4,
        1,
        8,
        1,
        5,
        -1,
        1,
        10,
        3,
        6,
        -2,
        1,
        4,
        -2,
        2,
        1,
        1,
        5,
        -3,
        1,
        5,
        1,
        9,
        2,
        12,
        -2,
        -3,
        -1,
        -1,
        -3,
        -2,
        -1,
        -1,
        -2,
        2,
        4,
        -3,
        2,
        1,
        -2,
        2,
        7,
        1,
        5,
        -3,
        -2,
        -3,
        -1,
        4,
        3,
        2,
        2,
        2,
        4,
        -3,
        -1,
        2,
        1,
        -3,
        -2,
        1,
        12,
        -2,
        -2,
        2,
        3,
        1,
        4,
        1,
        4,
        -2,
        -1,
        5,
        3,
        2,
        1,
        -1,
        -2,
        -1,
        -3,
        2,
        7,
        2,
        4,
        3,
        3,
        -1,
        1,
        7,
        2,
        3,
        -2,
        1,
        20,
        -1,
        1,
        11,
        1,
        5,
        1,
        5,
        2,
        2,
        3,
        2,
        2,
        1,
        1,
        6,
        -1,
        2,
        4,
        2,
        3,
        2,
        3,
        2,
        1,
        1,
        4,
        -2,
        -1,
        -2,
        2,
        10,
        -2,
        3,
        3,
        2,
        11,
        1,
        5,
        4,
        6,
        2,
        1,
        1,
        4,
        -1,
        1,
        -5,
        2,
        6,
        -1,
        1,
        17,
        2,
        1,
        -2,
        1,
        11,
        -1,
        1,
        6,
        -3,
        2,
        1,
        -3,
        -1,
        -1,
        1,
        13,
        -3,
        3,
        4,
        -1,
        1,
        5,
        3,
        3,
        -1,
        -1,
        -3,
        -1,
        1,
        7,
        1,
        8,
        -1,
        -3,
        1,
        6,
        -2,
        4,
        15,
        1,
        21,
        -1,
        1,
        10,
        2,
        2,
        -2,
        2,
        3,
        1,
        4,
        1,
        9,
        2,
        6,
        -3,
        1,
        15,
        1,
        7,
        -1,
        2,
        7,
        2,
        5,
        2,
        5,
        -1,
        -2,
        -2,
        -2,
        -1,
        2,
        16,
        -2,
        2,
        7,
        -2,
        -2,
        4,
        4,
        -1,
        2,
        3,
        -2,
        3,
        3,
        -3,
        -2,
        2,
        9,
        2,
        5,
        -3,
        2,
        2,
        -2,
        2,
        3,
        -1,
        -2,
        -1,
        -2,
        -2,
        1,
        5,
        2,
        3,
        2,
        3,
        -3,
        1,
        5,
        -1,
        3,
        6,
        1,
        13,
        -3,
        -3,
        -2,
        1,
        5,
        -2,
        3,
        1,
        1,
        6,
        -3,
        1,
        4,
        1,
        4,
        -1,
        2,
        5,
        -1,
        2,
        2,
        2,
        15,
        1,
        5,
        -1,
        -1,
        -3,
        1,
        5,
        -1,
        -1,
        2,
        1,
        2,
        3,
        2,
        4,
        1,
        4,
        1,
        7,
        -1,
        1,
        11,
        -3,
        4,
        1,
        4,
        5,
        3,
        1,
        -1,
        1,
        9,
        2,
        5,
        1,
        6,
        -1,
        1,
        7,
        -1,
        3,
        7,
        2,
        6,
        -1,
        -1,
        -1,
        -1,
        -1,
        -2,
        -1,
        -3,
        1,
        6,
        3,
        9,
        1,
        4,
        4,
        4,
        -1,
        2,
        1,
        -3,
        -1,
        2,
        12,
        2,
        3,
        -2,
        -2,
        1,
        4,
        -1,
        -3,
        -3,
        -1,
        -2,
        3,
        3,
        1,
        4,
        2,
        3,
        -1,
        -2,
        -1,
        2,
        2,
        -2,
        -3,
        -2,
        1,
        4,
        -2,
        1,
        8,
        2,
        1,
        1,
        5,
        -3,
        -1,
        1,
        6,
        -1,
        -1,
        2,
        10,
        1,
        6,
        -3,
        1,
        14,
        -2,
        -3,
        -3,
        1,
        4,
        1,
        7,
        -2,
        -2,
        1,
        4,
        -2,
        -2,
        -2,
        1,
        7,
        3,
        3,
        1,
        10,
        -2,
        2,
        5,
        1,
        4,
        -1,
        -3,
        -1,
        -1,
        1,
        6,
        1,
        16,
        -1,
        2,
        1,
        -3,
        3,
        4,
        -3,
        2,
        3,
        -3,
        2,
        3,
        2,
        2,
        1,
        6,
        "$9",
        1,
        19,
        -1,
        1,
        5,
        1,
        -3,
        1,
        8,
        2,
        4,
        -3,
        -1,
        1,
        4,
        1,
        -4,
        3,
        8,
        2,
        1,
        2,
        3,
        1,
        153,
        3,
        -146,
        1,
        17,
        1,
        -12,
        -1,
        1,
        9,
        3,
        -9,
        -1,
        1,
        4,
        1,
        -5,
        3,
        14,
        -2,
        -1,
        4,
        6,
        2,
        2,
        -3,
        1,
        8,
        2,
        3,
        -2,
        1,
        5,
        2,
        3,
        2,
        1,
        1,
        4,
        -3,
        2,
        1,
        1,
        4,
        1,
        6,
        -3,
        1,
        8,
        2,
        2,
        -1,
        1,
        11,
        1,
        10,
        -1,
        1,
        6,
        1,
        4,
        1,
        5,
        -2,
        -3,
        -1,
        1,
        16,
        1,
        10,
        1,
        6,
        2,
        1,
        -3,
        2,
        7,
        1,
        7,
        1,
        8,
        1,
        5,
        -1,
        1,
        5,
        -1,
        1,
        4,
        1,
        5,
        -2,
        2,
        9,
        -1,
        -1,
        -2,
        2,
        1,
        -1,
        3,
        20,
        -2,
        3,
        5,
        1,
        59,
        1,
        -58,
        2,
        1,
        -1,
        2,
        2,
        1,
        8,
        1,
        4,
        -1,
        -2,
        1,
        4,
        1,
        4,
        1,
        9,
        -1,
        2,
        3,
        1,
        90,
        1,
        -63,
        1,
        4,
        -3,
        -1,
        1,
        8,
        1,
        -2,
        2,
        4,
        3,
        1,
        -1,
        1,
        7,
        -3,
        2,
        4,
        1,
        4,
        -1,
        1,
        8,
        2,
        1,
        -2,
        1,
        15,
        5,
        2,
        -2,
        4,
        3,
        1,
        5,
        -1,
        -1,
        -1,
        1,
        13,
        -1,
        -1,
        -1,
        1,
        4,
        -1,
        -1,
        2,
        3,
        -3,
        -3,
        1,
        8,
        1,
        9,
        -2,
        -3,
        3,
        2,
        -1,
        -2,
        -2,
        2,
        2,
        1,
        7,
        -2,
        4,
        1,
        2,
        2,
        2,
        3,
        3,
        4,
        1,
        8,
        2,
        2,
        2,
        5,
        -1,
        2,
        2,
        1,
        25,
        -1,
        -1,
        -2,
        -2,
        1,
        6,
        -2,
        -3,
        1,
        4,
        1,
        8,
        -3,
        4,
        7,
        2,
        1,
        -2,
        3,
        3,
        2,
        7,
        2,
        3,
        1,
        12,
        1,
        4,
        -3,
        -1,
        1,
        8,
        2,
        3,
        -1,
        -2,
        -1,
        -1,
        2,
        7,
        -1,
        -1,
        1,
        8,
        -2,
        1,
        8,
        2,
        4,
        1,
        10,
        -2,
        2,
        8,
        -1,
        -1,
        -1,
        1,
        8,
        2,
        1,
        -1,
        1,
        11,
        -1,
        -3,
        1,
        4,
        -2,
        -2,
        -3,
        -3,
        1,
        7,
        -1,
        -1,
        -2,
        -3,
        2,
        2,
        2,
        5,
        2,
        2,
        -3,
        3,
        1,
        2,
        2,
        1,
        4,
        1,
        8,
        -2,
        -2,
        1,
        6,
        -1,
        1,
        10,
        -2,
        -1,
        2,
        2,
        -1,
        -1,
        1,
        5,
        1,
        9,
        3,
        1,
        1,
        5,
        1,
        5,
        3,
        3,
        -2,
        3,
        8,
        1,
        6,
        -2,
        1,
        -2,
        -3,
        -3,
        3,
        3,
        2,
        5,
        1,
        6,
        -2,
        1,
        4,
        3,
        3,
        2,
        9,
        2,
        4,
        2,
        2,
        -1,
        3,
        5,
        1,
        5,
        -3,
        -2,
        1,
        5,
        -3,
        2,
        2,
        -2,
        2,
        5,
        1,
        4,
        -3,
        1,
        6,
        -3,
        -2,
        1,
        4,
        -3,
        -1,
        1,
        4,
        -2,
        1,
        6,
        -3,
        -2,
        -1,
        1,
        4,
        2,
        7,
        -3,
        -2,
        1,
        17,
        -3,
        2,
        3,
        2,
        1,
        2,
        4,
        3,
        2,
        -1,
        2,
        7,
        2,
        3,
        2,
        4,
        1,
        4,
        -2,
        1,
        9,
        -3,
        1,
        6,
        -1,
        2,
        2,
        1,
        6,
        -2,
        1,
        5,
        -1,
        1,
        5,
        -2,
        2,
        1,
        -3,
        2,
        3,
        -1,
        -1,
        1,
        6,
        1,
        5,
        3,
        6,
        -3,
        -1,
        1,
        4,
        2,
        1,
        2,
        3,
        -3,
        2,
        10,
        -1,
        -1,
        -2,
        -1,
        1,
        4,
        2,
        1,
        1,
        14,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        1,
        -1,
        3,
        9,
        -1,
        2,
        10,
        2,
        1,
        -3,
        -2,
        1,
        16,
        -1,
        -1,
        1,
        13,
        -3,
        1,
        6,
        4,
        1,
        -1,
        -1,
        -3,
        -1,
        -3,
        1,
        6,
        -1,
        2,
        1,
        -1,
        -3,
        -1,
        1,
        15,
        -2,
        -2,
        2,
        3,
        -1,
        -1,
        1,
        6,
        3,
        11,
        1,
        -194,
        2,
        198,
        -1,
        1,
        7,
        -2,
        -2,
        1,
        23,
        2,
        6,
        -1,
        -3,
        -1,
        2,
        7,
        1,
        11,
        1,
        5,
        1,
        4,
        2,
        9,
        -1,
        3,
        1,
        1,
        17,
        -1,
        1,
        7,
        -2,
        -1,
        -3,
        -1,
        1,
        4,
        -3,
        -1,
        2,
        3,
        1,
        6,
        1,
        4,
        -1,
        2,
        1,
        -1,
        -2,
        -3,
        2,
        5,
        -3,
        -1,
        1,
        5,
        -3,
        -3,
        1,
        25,
        -3,
        1,
        4,
        1,
        10,
        -3,
        -2,
        2,
        1,
        2,
        7,
        2,
        2,
        -1,
        -3,
        4,
        1,
        -2,
        3,
        4,
        2,
        3,
        1,
        4,
        1,
        10,
        1,
        7,
        -1,
        1,
        15,
        1,
        5,
        1,
        5,
        1,
        6,
        1,
        6,
        2,
        5,
        -2,
        -1,
        1,
        7,
        3,
        3,
        -1,
        2,
        3,
        -1,
        3,
        2,
        1,
        27,
        2,
        1,
        1,
        10,
        -1,
        -1,
        1,
        6,
        -3,
        -1,
        2,
        1,
        1,
        8,
        -1,
        2,
        1,
        1,
        10,
        2,
        2,
        2,
        4,
        -2,
        -2,
        2,
        4,
        1,
        -16,
        1,
        33,
        3,
        1,
        -3,
        2,
        1,
        2,
        2,
        2,
        2,
        1,
        5,
        -3,
        2,
        16,
        1,
        4,
        2,
        3,
        3,
        2,
        -2,
        3,
        1,
        -1,
        -3,
        2,
        4,
        4,
        4,
        3,
        5,
        2,
        4,
        1,
        5,
        1,
        8,
        2,
        1,
        -1,
        1,
        15,
        -3,
        2,
        9,
        1,
        6,
        1,
        4,
        -3,
        2,
        2,
        -2,
        3,
        4,
        1,
        5,
        1,
        9,
        1,
        8,
        -2,
        1,
        11,
        1,
        4,
        -2,
        -1,
        -2,
        2,
        6,
        4,
        3,
        2,
        8,
        2,
        7,
        1,
        -17,
        2,
        21,
        1,
        6,
        -1,
        2,
        6,
        1,
        7,
        -2,
        2,
        3,
        5,
        13,
        -2,
        1,
        8,
        1,
        6,
        2,
        4,
        -2,
        -2,
        1,
        18,
        1,
        6,
        4,
        1,
        -1,
        -3,
        1,
        7,
        1,
        21,
        5,
        8,
        2,
        3,
        -2,
        1,
        14,
        -1,
        1,
        10,
        -1,
        3,
        1,
        1,
        6,
        1,
        8,
        3,
        3,
        2,
        2,
        1,
        4,
        -1,
        1,
        4,
        -2,
        -1,
        -1,
        -1,
        1,
        7,
        1,
        16,
        1,
        6,
        1,
        4,
        -1,
        1,
        4,
        1,
        5,
        2,
        7,
        1,
        4,
        -1,
        2,
        12,
        2,
        1,
        1,
        6,
        3,
        4,
        -2,
        2,
        6,
        1,
        6,
        -2,
        2,
        2,
        -1,
        1,
        27,
        1,
        5,
        -1,
        3,
        6,
        1,
        9,
        -3,
        -2,
        -2,
        -1,
        1,
        4,
        1,
        6,
        -3,
        1,
        4,
        2,
        3,
        3,
        7,
        -1,
        3,
        8,
        -2,
        2,
        1,
        -3,
        -1,
        -1,
        -1,
        -2,
        1,
        4,
        -2,
        2,
        2,
        -1,
        2,
        5,
        2,
        2,
        -2,
        1,
        4,
        1,
        4,
        2,
        3,
        1,
        4,
        1,
        7,
        1,
        12,
        2,
        4,
        -2,
        -2,
        1,
        9,
        -2,
        1,
        5,
        -1,
        -2,
        2,
        8,
        -1,
        1,
        6,
        1,
        5,
        2,
        13,
        2,
        5,
        -2,
        -3,
        2,
        1,
        -1,
        -3,
        -1,
        2,
        4,
        2,
        4,
        1,
        4,
        -3,
        -1,
        2,
        2,
        -3,
        2,
        4,
        -2,
        2,
        4,
        -1,
        1,
        5,
        1,
        9,
        -2,
        -1,
        -3,
        -1,
        4,
        4,
        2,
        5,
        -1,
        2,
        1,
        2,
        1,
        -1,
        1,
        5,
        -1,
        -2,
        2,
        3,
        -1,
        2,
        1,
        1,
        7,
        -1,
        -2,
        -1,
        2,
        1,
        -3,
        3,
        1,
        -1,
        2,
        2,
        2,
        3,
        -1,
        1,
        7,
        -1,
        -1,
        2,
        2,
        -1,
        2,
        5,
        -2,
        2,
        1,
        -2,
        2,
        2,
        -2,
        -2,
        -3,
        -3,
        -1,
        2,
        2,
        -1,
        2,
        10,
        -1,
        3,
        1,
        -1,
        3,
        1,
        -2,
        -2,
        -2,
        1,
        6,
        2,
        8,
        1,
        8,
        -1,
        10,
        1,
        1,
        7,
        1,
        6,
        2,
        2,
        2,
        1,
        -3,
        -1,
        2,
        3,
        1,
        4,
        1,
        5,
        1,
        4,
        3,
        3,
        -2,
        2,
        1,
        2,
        2,
        2,
        13,
        3,
        3,
        -1,
        4,
        5,
        3,
        5,
        -1,
        3,
        2,
        -1,
        -2,
        4,
        1,
        2,
        2,
        2,
        1,
        -2,
        -3,
        -1,
        -3,
        2,
        8,
        -2,
        -3,
        -2,
        1,
        4,
        2,
        1,
        2,
        2,
        1,
        4,
        -3,
        2,
        1,
        -3,
        1,
        4,
        3,
        5,
        -2,
        1,
        6,
        1,
        11,
        2,
        3,
        2,
        8,
        -2,
        -2,
        2,
        1,
        1,
        4,
        1,
        6,
        -2,
        4,
        3,
        -2,
        2,
        3,
        1,
        5,
        -1,
        -1,
        1,
        4,
        2,
        6,
        -1,
        1,
        13,
        -1,
        6,
        7,
        -2,
        -3,
        1,
        10,
        2,
        1,
        -1,
        -3,
        -2,
        1,
        5,
        -1,
        1,
        15,
        1,
        5,
        3,
        4,
        -2,
        -1,
        1,
        5,
        2,
        1,
        1,
        7,
        1,
        4,
        3,
        2,
        -2,
        -2,
        1,
        4,
        2,
        1,
        -1,
        1,
        7,
        1,
        6,
        3,
        1,
        2,
        2,
        -1,
        -1,
        -2,
        2,
        2,
        2,
        1,
        -2,
        4,
        1,
        1,
        4,
        2,
        1,
        -2,
        -3,
        2,
        4,
        -1,
        3,
        2,
        -1,
        1,
        13,
        2,
        -11,
        3,
        1,
        -3,
        -1,
        1,
        9,
        -3,
        1,
        5,
        2,
        4,
        3,
        7,
        -1,
        -2,
        1,
        12,
        -3,
        2,
        6,
        1,
        7,
        3,
        5,
        2,
        1,
        7,
        1,
        -1,
        -2,
        1,
        15,
        -3,
        -3,
        -3,
        2,
        1,
        -1,
        1,
        5,
        1,
        4,
        1,
        6,
        1,
        5,
        -1,
        -3,
        2,
        3,
        1,
        4,
        -2,
        -2,
        -3,
        1,
        5,
        -3,
        -3,
        -3,
        2,
        1,
        -1,
        2,
        1,
        -1,
        1,
        5,
        1,
        5,
        3,
        4,
        3,
        4,
        -2,
        2,
        3,
        -3,
        2,
        2,
        -3,
        3,
        2,
        -2,
        2,
        3,
        1,
        4,
        3,
        1,
        -1,
        -1,
        -2,
        -2,
        -1,
        -3,
        3,
        1,
        1,
        5,
        -2,
        -2,
        -3,
        2,
        7,
        3,
        6,
        -3,
        1,
        4,
        -2,
        1,
        4,
        -2,
        2,
        3,
        -1,
        -3,
        1,
        8,
        1,
        4,
        1,
        5,
        2,
        7,
        -2,
        -3,
        3,
        4,
        -3,
        -1,
        -3,
        -1,
        2,
        3,
        -2,
        -3,
        -2,
        2,
        9,
        -2,
        2,
        3,
        -2,
        1,
        11,
        3,
        3,
        2,
        9,
        -1,
        1,
        4,
        -1,
        2,
        11,
        2,
        2,
        -3,
        -1,
        -3,
        1,
        9,
        -1,
        2,
        1,
        2,
        1,
        -3,
        -1,
        -3,
        1,
        11,
        -3,
        1,
        11,
        1,
        4,
        1,
        4,
        -3,
        1,
        8,
        3,
        -5,
        1,
        4,
        -3,
        2,
        3,
        4,
        2,
        1,
        7,
        -1,
        -1,
        3,
        7,
        -2,
        -1,
        2,
        3,
        2,
        1,
        1,
        13,
        1,
        -10,
        3,
        3,
        1,
        4,
        -3,
        2,
        7,
        1,
        12,
        2,
        -11,
        2,
        2,
        -3,
        1,
        6,
        1,
        5,
        -3,
        1,
        9,
        -1,
        3,
        1,
        1,
        4,
        -1,
        -1,
        -3,
        -3,
        2,
        2,
        1,
        5,
        -1,
        -1,
        3,
        4,
        2,
        3,
        -3,
        -1,
        -2,
        -3,
        2,
        2,
        1,
        10,
        -1,
        -1,
        1,
        6,
        1,
        6,
        2,
        1,
        -1,
        2,
        12,
        1,
        4,
        4,
        1,
        -1,
        2,
        2,
        1,
        4,
        2,
        6,
        -1,
        -3,
        -1,
        -2,
        -3,
        -2,
        1,
        6,
        -1,
        2,
        2,
        -1,
        1,
        4,
        1,
        4,
        -1,
        -3,
        2,
        2,
        -1,
        -1,
        -2,
        2,
        4,
        -1,
        -3,
        1,
        6,
        -3,
        2,
        5,
        -3,
        2,
        1,
        -1,
        1,
        4,
        -3,
        1,
        5,
        -2,
        -2,
        1,
        5,
        -3,
        -1,
        2,
        1,
        2,
        3,
        3,
        2,
        2,
        9,
        2,
        1,
        -3,
        2,
        8,
        -2,
        2,
        2,
        2,
        1,
        1,
        4,
        -1,
        -2,
        -2,
        1,
        7,
        -2,
        1,
        5,
        -1,
        -1,
        2,
        2,
        2,
        3,
        2,
        4,
        -2,
        1,
        9,
        -1,
        -2,
        1,
        8,
        1,
        6,
        -1,
        -3,
        2,
        1,
        1,
        9,
        -2,
        -2,
        -1,
        -2,
        1,
        9,
        2,
        12,
        2,
        1,
        1,
        4,
        -2,
        1,
        6,
        2,
        1,
        1,
        8,
        1,
        12,
        1,
        10,
        -3,
        -3,
        3,
        1,
        5,
        1,
        -2,
        1,
        8,
        3,
        1,
        1,
        5,
        1,
        6,
        1,
        6,
        1,
        10,
        -3,
        -1,
        2,
        2,
        -2,
        -1,
        2,
        2,
        -3,
        1,
        12,
        1,
        4,
        1,
        4,
        2,
        1,
        1,
        4,
        1,
        4,
        -2,
        -1,
        1,
        4,
        1,
        6,
        2,
        2,
        -1,
        2,
        2,
        4,
        3,
        1,
        4,
        -2,
        -2,
        -1,
        1,
        9,
        2,
        1,
        3,
        1,
        1,
        12,
        -1,
        1,
        7,
        2,
        1,
        3,
        2,
        -1,
        -1,
        4,
        2,
        -1,
        -2,
        2,
        1,
        2,
        1,
        1,
        9,
        -1,
        1,
        4,
        2,
        4,
        -1,
        -3,
        1,
        4,
        2,
        1,
        -1,
        2,
        2,
        1,
        11,
        -3,
        1,
        10,
        3,
        -5,
        6,
        5,
        -2,
        -1,
        -3,
        -1,
        2,
        3,
        -1,
        -1,
        1,
        6,
        2,
        2,
        2,
        8,
        1,
        7,
        1,
        4,
        1,
        9,
        -1,
        1,
        5,
        1,
        9,
        2,
        5,
        3,
        2,
        -2,
        1,
        4,
        3,
        2,
        -3,
        -1,
        3,
        3,
        -1,
        2,
        1,
        -2,
        1,
        8,
        -2,
        -1,
        1,
        9,
        1,
        13,
        3,
        3,
        1,
        5,
        3,
        1,
        -2,
        2,
        6,
        1,
        4,
        -2,
        -3,
        -2,
        -3,
        3,
        10,
        2,
        1,
        2,
        5,
        1,
        4,
        -3,
        -1,
        -3,
        2,
        1,
        2,
        1,
        1,
        7,
        -1,
        -2,
        1,
        5,
        1,
        7,
        2,
        1,
        -3,
        3,
        1,
        2,
        1,
        -1,
        3,
        2,
        -3,
        2,
        4,
        2,
        5,
        2,
        7,
        -2,
        1,
        8,
        2,
        2,
        -1,
        5,
        8,
        3,
        5,
        1,
        8,
        -1,
        1,
        38,
        1,
        -31,
        2,
        2,
        2,
        3,
        -1,
        -3,
        2,
        3,
        2,
        2,
        1,
        13,
        2,
        7,
        -3,
        -1,
        2,
        4,
        -2,
        2,
        6,
        2,
        3,
        -1,
        -3,
        -2,
        1,
        8,
        2,
        4,
        -1,
        1,
        6,
        -1,
        -1,
        1,
        5,
        1,
        6,
        2,
        1,
        -2,
        1,
        5,
        2,
        2,
        -3,
        1,
        4,
        1,
        5,
        -2,
        2,
        4,
        -2,
        -2,
        -3,
        -3,
        -2,
        -1,
        2,
        2,
        1,
        157,
        1,
        -2,
        3,
        1,
        2,
        3,
        -2,
        1,
        7,
        2,
        2,
        3,
        7,
        -3,
        4,
        1,
        1,
        6,
        -3,
        4,
        11,
        1,
        10,
        -1,
        3,
        1,
        2,
        4,
        1,
        4,
        2,
        4,
        -3,
        -3,
        -2,
        1,
        6,
        1,
        7,
        2,
        2,
        -2,
        1,
        4,
        2,
        5,
        1,
        11,
        -3,
        -3,
        -1,
        -2,
        -3,
        2,
        1,
        -2,
        1,
        7,
        3,
        2,
        2,
        7,
        -1,
        3,
        2,
        -1,
        2,
        1,
        -1,
        4,
        6,
        -3,
        -1,
        1,
        5,
        -1,
        -1,
        2,
        3,
        -1,
        2,
        1,
        -1,
        -1,
        -1,
        -3,
        1,
        27,
        -3,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        11,
        1,
        6,
        1,
        5,
        1,
        13,
        -1,
        2,
        7,
        -3,
        2,
        12,
        1,
        14,
        1,
        4,
        -1,
        -2,
        2,
        1,
        2,
        1,
        1,
        7,
        2,
        12,
        -1,
        2,
        1,
        -2,
        2,
        2,
        -3,
        1,
        4,
        1,
        7,
        3,
        10,
        -3,
        -1,
        -1,
        -3,
        -2,
        1,
        4,
        -3,
        1,
        4,
        1,
        4,
        -1,
        1,
        8,
        -1,
        -2,
        -1,
        1,
        5,
        1,
        4,
        2,
        8,
        3,
        5,
        -3,
        -1,
        1,
        7,
        1,
        9,
        1,
        14,
        3,
        -13,
        1,
        4,
        -2,
        1,
        7,
        -1,
        -2,
        -2,
        -3,
        1,
        11,
        -3,
        -1,
        1,
        6,
        1,
        15,
        1,
        -9,
        -1,
        1,
        4,
        2,
        3,
        1,
        5,
        -1,
        -3,
        2,
        1,
        -2,
        -2,
        2,
        6,
        3,
        3,
        2,
        2,
        2,
        1,
        -3,
        2,
        1,
        -2,
        1,
        11,
        2,
        3,
        2,
        4,
        -2,
        2,
        3,
        1,
        5,
        1,
        9,
        -1,
        1,
        5,
        4,
        8,
        1,
        4,
        2,
        2,
        -1,
        1,
        4,
        1,
        5,
        -3,
        -2,
        -3,
        1,
        5,
        1,
        6,
        1,
        6,
        -1,
        3,
        1,
        2,
        1,
        -2,
        2,
        1,
        -3,
        -2,
        -2,
        -1,
        -1,
        2,
        1,
        2,
        4,
        2,
        1,
        4,
        2,
        -3,
        -1,
        -1,
        -1,
        -2,
        -2,
        -1,
        2,
        1,
        1,
        6,
        1,
        9,
        1,
        4,
        1,
        4,
        1,
        5,
        -1,
        -1,
        -3,
        -1,
        -2,
        -1,
        2,
        6,
        2,
        5,
        2,
        1,
        2,
        5,
        2,
        1,
        1,
        72,
        1,
        -58,
        3,
        1,
        2,
        1,
        3,
        9,
        -1,
        -2,
        -3,
        -2,
        2,
        1,
        3,
        4,
        -2,
        2,
        5,
        -2,
        3,
        3,
        1,
        24,
        1,
        7,
        1,
        4,
        2,
        1,
        -1,
        -1,
        -1,
        1,
        6,
        1,
        4,
        2,
        1,
        2,
        2,
        3,
        1,
        2,
        8,
        -1,
        -2,
        3,
        17,
        1,
        6,
        -1,
        3,
        5,
        -2,
        1,
        8,
        1,
        -139,
        1,
        148,
        -1,
        1,
        11,
        2,
        1,
        -2,
        1,
        4,
        1,
        4,
        -3,
        1,
        4,
        -1,
        -3,
        -3,
        1,
        -109,
        1,
        129,
        1,
        9,
        1,
        11,
        2,
        1,
        -1,
        -2,
        -1,
        2,
        1,
        -3,
        3,
        1,
        -1,
        -3,
        2,
        3,
        -1,
        -2,
        1,
        5,
        2,
        2,
        -1,
        -1,
        2,
        3,
        -3,
        -3,
        2,
        12,
        -1,
        1,
        8,
        1,
        7,
        3,
        1,
        1,
        4,
        -1,
        -2,
        1,
        5,
        2,
        2,
        -1,
        -1,
        2,
        4,
        -3,
        -2,
        -3,
        1,
        8,
        1,
        10,
        -2,
        4,
        4,
        1,
        4,
        1,
        58,
        2,
        -57,
        -1,
        2,
        4,
        -3,
        1,
        4,
        -1,
        -1,
        1,
        11,
        -1,
        4,
        3,
        -1,
        2,
        2,
        -3,
        2,
        3,
        -1,
        1,
        8,
        1,
        6,
        5,
        8,
        -2,
        -2,
        7,
        2,
        -1,
        1,
        6,
        -3,
        3,
        9,
        -1,
        -1,
        -1,
        2,
        3,
        -2,
        2,
        1,
        -2,
        -3,
        1,
        4,
        1,
        4,
        2,
        1,
        -1,
        -2,
        -1,
        1,
        12,
        3,
        1,
        4,
        3,
        -2,
        1,
        4,
        2,
        2,
        -2,
        1,
        -34,
        1,
        42,
        -1,
        2,
        4,
        1,
        5,
        -1,
        1,
        4,
        1,
        5,
        -2,
        1,
        5,
        2,
        2,
        2,
        3,
        2,
        7,
        3,
        1,
        2,
        5,
        -1,
        -2,
        -2,
        1,
        5,
        -1,
        1,
        12,
        -1,
        -1,
        2,
        1,
        -2,
        -1,
        -3,
        2,
        11,
        4,
        2,
        -3,
        5,
        2,
        1,
        4,
        -2,
        -2,
        3,
        5,
        -2,
        1,
        18,
        -3,
        1,
        4,
        -1,
        -1,
        -1,
        1,
        4,
        3,
        4,
        1,
        4,
        -3,
        3,
        1,
        3,
        1,
        3,
        5,
        -1,
        -1,
        2,
        11,
        -2,
        -1,
        -2,
        -1,
        -3,
        -2,
        -1,
        -1,
        1,
        -96,
        1,
        113,
        2,
        1,
        2,
        6,
        -1,
        -3,
        3,
        2,
        2,
        2,
        1,
        4,
        2,
        4,
        -1,
        -1,
        1,
        4,
        2,
        5,
        2,
        1,
        2,
        6,
        3,
        1,
        -1,
        -2,
        -1,
        1,
        7,
        1,
        10,
        1,
        4,
        -3,
        2,
        2,
        1,
        9,
        2,
        1,
        1,
        8,
        7,
        7,
        2,
        1,
        -3,
        -2,
        -1,
        3,
        1,
        1,
        4,
        -1,
        -2,
        -3,
        3,
        4,
        -2,
        -3,
        2,
        8,
        -1,
        3,
        6,
        -3,
        2,
        6,
        2,
        2,
        -1,
        -2,
        3,
        2,
        2,
        5,
        -1,
        -3,
        -1,
        1,
        4,
        -1,
        1,
        4,
        -1,
        -1,
        -2,
        3,
        2,
        1,
        4,
        1,
        8,
        3,
        -8,
        -3,
        3,
        1,
        2,
        1,
        1,
        8,
        2,
        4,
        -1,
        -1,
        -2,
        1,
        4,
        -1,
        1,
        4,
        -1,
        -1,
        4,
        2,
        -2,
        -2,
        2,
        3,
        -1,
        -1,
        -1,
        2,
        2,
        -3,
        1,
        4,
        1,
        7,
        1,
        7,
        -1,
        1,
        4,
        1,
        23,
        3,
        1,
        2,
        2,
        1,
        7,
        -1,
        1,
        15,
        2,
        2,
        -1,
        5,
        9,
        3,
        2,
        1,
        7,
        -2,
        1,
        8,
        3,
        7,
        -3,
        -1,
        1,
        9,
        1,
        4,
        3,
        6,
        2,
        5,
        3,
        1,
        -1,
        -3,
        3,
        5,
        3,
        7,
        -2,
        2,
        3,
        -3,
        -1,
        -1,
        2,
        2,
        -2,
        1,
        5,
        -2,
        1,
        4,
        3,
        2,
        3,
        4,
        1,
        7,
        -2,
        -1,
        -2,
        -1,
        4,
        4,
        1,
        11,
        -3,
        -2,
        2,
        3,
        2,
        5,
        2,
        2,
        1,
        4,
        1,
        10,
        4,
        3,
        1,
        4,
        5,
        23,
        1,
        12,
        -3,
        -1,
        -1,
        -3,
        -1,
        -2,
        -2,
        -3,
        -1,
        2,
        4,
        -1,
        1,
        7,
        2,
        1,
        2,
        1,
        1,
        8,
        -1,
        -1,
        -1,
        -1,
        2,
        4,
        -2,
        1,
        5,
        -1,
        2,
        5,
        -1,
        -2,
        -1,
        -1,
        -1,
        2,
        3,
        1,
        4,
        3,
        2,
        2,
        3,
        -3,
        -3,
        -1,
        3,
        13,
        3,
        1,
        3,
        2,
        -2,
        -2,
        1,
        4,
        2,
        3,
        -1,
        2,
        3,
        -1,
        1,
        5,
        1,
        7,
        -1,
        2,
        4,
        -3,
        2,
        2,
        -3,
        -2,
        1,
        4,
        -2,
        3,
        1,
        1,
        6,
        3,
        1,
        -1,
        1,
        5,
        -1,
        1,
        12,
        -3,
        3,
        3,
        1,
        5,
        -2,
        2,
        5,
        1,
        4,
        1,
        5,
        1,
        10,
        2,
        1,
        1,
        -22,
        1,
        34,
        -2,
        1,
        6,
        1,
        4,
        5,
        5,
        -1,
        3,
        9,
        1,
        4,
        1,
        -13,
        1,
        16,
        1,
        4,
        1,
        9,
        1,
        8,
        2,
        1,
        -2,
        -1,
        -2,
        2,
        2,
        1,
        5,
        -1,
        -1,
        2,
        4,
        1,
        6,
        2,
        1,
        2,
        152,
        2,
        3,
        1,
        6,
        -1,
        -1,
        -1,
        -3,
        -1,
        2,
        1,
        2,
        2,
        -2,
        -1,
        1,
        -5,
        2,
        9,
        -1,
        2,
        1,
        -3,
        1,
        5,
        2,
        1,
        1,
        4,
        -2,
        2,
        7,
        -3,
        1,
        4,
        2,
        1,
        1,
        5,
        2,
        1,
        1,
        7,
        2,
        20,
        2,
        10,
        -2,
        -1,
        -3,
        1,
        6,
        1,
        -2,
        -3,
        -3,
        -3,
        1,
        6,
        -3,
        2,
        2,
        -1,
        -2,
        2,
        1,
        2,
        5,
        -1,
        -1,
        1,
        5,
        1,
        8,
        1,
        4,
        -3,
        1,
        73,
        -3,
        -2,
        -1,
        1,
        16,
        -2,
        -1,
        -3,
        1,
        4,
        2,
        2,
        -3,
        3,
        8,
        1,
        5,
        2,
        4,
        -2,
        -2,
        -2,
        -1,
        -1,
        -1,
        1,
        4,
        4,
        4,
        -1,
        -3,
        -2,
        2,
        2,
        -1,
        -1,
        2,
        10,
        -1,
        1,
        4,
        -3,
        1,
        -53,
        2,
        52,
        -1,
        1,
        8,
        -3,
        3,
        2,
        1,
        4,
        1,
        5,
        -2,
        -1,
        4,
        9,
        2,
        2,
        1,
        9,
        -1,
        4,
        2,
        -3,
        2,
        2,
        1,
        9,
        3,
        1,
        1,
        4,
        4,
        6,
        2,
        2,
        1,
        6,
        2,
        2,
        3,
        1,
        3,
        7,
        2,
        6,
        1,
        5,
        1,
        6,
        -1,
        -2,
        2,
        4,
        2,
        1,
        -3,
        1,
        4,
        -1,
        2,
        3,
        1,
        4,
        -1,
        2,
        4,
        2,
        4,
        2,
        1,
        -2,
        1,
        7,
        -1,
        -2,
        1,
        7,
        1,
        11,
        1,
        5,
        2,
        1,
        1,
        5,
        2,
        1,
        1,
        -14,
        1,
        18,
        -1,
        2,
        4,
        2,
        6,
        3,
        5,
        1,
        5,
        2,
        1,
        -1,
        -1,
        2,
        1,
        3,
        3,
        4,
        5,
        -2,
        2,
        5,
        -1,
        -3,
        1,
        7,
        5,
        1,
        -2,
        2,
        4,
        1,
        6,
        1,
        55,
        2,
        2,
        3,
        2,
        2,
        14,
        -1,
        1,
        5,
        2,
        1,
        1,
        4,
        2,
        3,
        -1,
        -2,
        2,
        1,
        -1,
        1,
        10,
        2,
        2,
        -3,
        1,
        5,
        -2,
        2,
        3,
        1,
        4,
        -2,
        -3,
        -1,
        -3,
        -3,
        1,
        11,
        -2,
        2,
        12,
        1,
        5,
        1,
        -6,
        2,
        1,
        2,
        5,
        -2,
        1,
        7,
        2,
        3,
        1,
        7,
        1,
        14,
        -1,
        1,
        4,
        2,
        3,
        1,
        4,
        -3,
        -3,
        1,
        4,
        1,
        11,
        -2,
        2,
        2,
        -1,
        -1,
        1,
        4,
        3,
        1,
        -1,
        3,
        4,
        -2,
        1,
        10,
        3,
        1,
        -1,
        1,
        6,
        1,
        14,
        1,
        -15,
        3,
        4,
        2,
        1,
        1,
        12,
        3,
        1,
        2,
        2,
        -1,
        1,
        5,
        1,
        -20,
        1,
        35,
        1,
        -12,
        2,
        3,
        -3,
        3,
        9,
        3,
        3,
        -1,
        1,
        4,
        -2,
        -3,
        3,
        1,
        -1,
        -1,
        -1,
        -1,
        1,
        4,
        2,
        -4,
        -3,
        -1,
        2,
        4,
        -1,
        -2,
        2,
        1,
        2,
        1,
        2,
        1,
        1,
        5,
        2,
        3,
        1,
        6,
        -3,
        -3,
        3,
        1,
        1,
        5,
        -2,
        -2,
        1,
        5,
        1,
        6,
        3,
        4,
        1,
        5,
        -1,
        2,
        1,
        -3,
        -3,
        -2,
        3,
        1,
        -2,
        1,
        5,
        -2,
        1,
        4,
        -1,
        3,
        3,
        4,
        1,
        -2,
        3,
        4,
        -1,
        2,
        2,
        -1,
        2,
        13,
        -2,
        2,
        1,
        -3,
        2,
        5,
        2,
        3,
        6,
        1,
        1,
        5,
        -1,
        -1,
        -1,
        2,
        2,
        4,
        2,
        2,
        1,
        -1,
        -3,
        2,
        1,
        -2,
        -1,
        2,
        3,
        4,
        5,
        -1,
        3,
        5,
        -2,
        2,
        1,
        3,
        1,
        -1,
        -1,
        -1,
        2,
        1,
        2,
        2,
        -2,
        3,
        2,
        -1,
        2,
        6,
        2,
        2,
        2,
        2,
        -3,
        3,
        1,
        3,
        4,
        5,
        4,
        3,
        1,
        -1,
        3,
        8,
        2,
        2,
        -3,
        1,
        4,
        -1,
        2,
        5,
        2,
        3,
        2,
        1,
        -2,
        -3,
        -2,
        -3,
        -1,
        4,
        1,
        5,
        1,
        4,
        1,
        4,
        2,
        -1,
        -2,
        -1,
        3,
        1,
        2,
        2,
        3,
        1,
        -1,
        -1,
        2,
        1,
        -3,
        -1,
        -1,
        1,
        8,
        -1,
        2,
        3,
        -1,
        1,
        5,
        1,
        4,
        -3,
        2,
        2,
        4,
        6,
        -1,
        2,
        2,
        -1,
        2,
        1,
        2,
        8,
        2,
        1,
        3,
        15,
        3,
        6,
        -2,
        2,
        1,
        -1,
        -3,
        2,
        5,
        -1,
        2,
        1,
        -2,
        3,
        1,
        2,
        1,
        -1,
        -3,
        -2,
        4,
        1,
        1,
        5,
        2,
        1,
        -1,
        -1,
        -2,
        -2,
        -2,
        -2,
        -2,
        -2,
        2,
        1,
        -1,
        -1,
        -2,
        3,
        8,
        -3,
        1,
        -18,
        1,
        23,
        4,
        2,
        5,
        1,
        1,
        5,
        1,
        5,
        -2,
        2,
        1,
        -2,
        2,
        3,
        1,
        17,
        2,
        -3,
        2,
        1,
        -1,
        2,
        3,
        -1,
        2,
        3,
        3,
        3,
        3,
        5,
        1,
        7,
        2,
        14,
        4,
        1,
        1,
        6,
        -3,
        1,
        -3,
        1,
        5,
        -1,
        -2,
        -1,
        -1,
        1,
        8,
        -3,
        -2,
        -2,
        -1,
        -1,
        1,
        4,
        -2,
        3,
        1,
        2,
        1,
        1,
        17,
        1,
        -2,
        2,
        244,
        1,
        4,
        1,
        5,
        -3,
        3,
        3,
        3,
        14,
        -1,
        1,
        4,
        -2,
        2,
        1,
        1,
        7,
        -1,
        -3,
        -2,
        -1,
        1,
        6,
        2,
        1,
        -1,
        4,
        4,
        2,
        5,
        4,
        2,
        -3,
        -1,
        2,
        54,
        -3,
        3,
        1,
        1,
        5,
        1,
        4,
        -1,
        4,
        3,
        2,
        1,
        -3,
        1,
        16,
        -1,
        3,
        1,
        1,
        8,
        1,
        12,
        1,
        5,
        2,
        6,
        2,
        1,
        4,
        1,
        1,
        4,
        1,
        7,
        1,
        4,
        -3,
        -2,
        -1,
        3,
        4,
        -2,
        2,
        4,
        -3,
        1,
        6,
        1,
        15,
        1,
        7,
        1,
        -14625,
        1,
        14629,
        -1,
        3,
        2,
        1,
        9,
        1,
        5,
        -1,
        1,
        8,
        2,
        7,
        -1,
        -3,
        2,
        16,
        -1,
        3,
        3,
        1,
        4,
        1,
        8,
        -1,
        1,
        13,
        -1,
        1,
        6,
        2,
        3,
        1,
        5,
        2,
        1,
        2,
        1,
        1,
        7,
        -3,
        -2,
        -3,
        1,
        4,
        3,
        2,
        -2,
        -1,
        2,
        1,
        1,
        8,
        3,
        11,
        2,
        1,
        2,
        3,
        -2,
        1,
        9,
        -1,
        2,
        2,
        2,
        2,
        3,
        1,
        -1,
        2,
        1,
        -1,
        2,
        2,
        -1,
        2,
        1,
        3,
        1,
        2,
        1,
        -2,
        3,
        2,
        2,
        3,
        -1,
        1,
        -6,
        1,
        5,
        -2,
        1,
        10,
        -1,
        -2,
        2,
        2,
        -1,
        1,
        12,
        -2,
        1,
        14,
        2,
        -13,
        1,
        5,
        -1,
        1,
        5,
        -1,
        -1,
        -2,
        -2,
        1,
        4,
        3,
        2,
        2,
        1,
        -1,
        1,
        -17,
        1,
        24,
        1,
        5,
        -2,
        -2,
        3,
        6,
        2,
        2,
        2,
        1,
        2,
        7,
        2,
        1,
        -3,
        -1,
        1,
        62,
        2,
        1,
        -1,
        -3,
        2,
        2,
        2,
        1,
        -3,
        -2,
        -2,
        -2,
        -3,
        1,
        20,
        -1,
        3,
        1,
        -2,
        1,
        8,
        -2,
        1,
        11,
        2,
        4,
        1,
        8,
        3,
        3,
        3,
        2,
        -2,
        -2,
        2,
        3,
        -3,
        5,
        5,
        4,
        3,
        2,
        3,
        3,
        4,
        2,
        4,
        1,
        5,
        2,
        3,
        2,
        1,
        3,
        1,
        1,
        58,
        -1,
        -1,
        1,
        6,
        3,
        9,
        -2,
        2,
        3,
        -2,
        -1,
        -3,
        1,
        5,
        2,
        9,
        2,
        4,
        -1,
        -1,
        1,
        8,
        3,
        2,
        -3,
        2,
        3,
        -3,
        2,
        3,
        3,
        3,
        2,
        6,
        2,
        3,
        1,
        4,
        1,
        7,
        -1,
        3,
        1,
        -2,
        2,
        5,
        1,
        4,
        2,
        1,
        -1,
        1,
        14,
        1,
        -7,
        -2,
        3,
        5,
        -1,
        -2,
        -2,
        -1,
        1,
        6,
        1,
        76,
        -1,
        2,
        1,
        -2,
        3,
        1,
        -2,
        -1,
        2,
        2,
        -1,
        -1,
        -2,
        -1,
        1,
        5,
        -1,
        -1,
        3,
        2,
        2,
        3,
        -3,
        2,
        3,
        -1,
        -1,
        -2,
        2,
        5,
        -1,
        2,
        3,
        -2,
        7,
        1,
        2,
        2,
        4,
        1,
        -1,
        -1,
        -3,
        -2,
        2,
        1,
        -3,
        1,
        5,
        1,
        4,
        -1,
        3,
        5,
        -1,
        2,
        1,
        -2,
        1,
        10,
        2,
        2,
        3,
        8,
        -3,
        -2,
        -2,
        -1,
        2,
        1,
        -1,
        5,
        1,
        1,
        4,
        -1,
        3,
        1,
        2,
        5,
        4,
        3,
        3,
        1,
        -1,
        2,
        1,
        -3,
        1,
        5,
        2,
        2,
        2,
        7,
        -1,
        -2,
        3,
        3,
        2,
        4,
        2,
        2,
        2,
        1,
        -1,
        2,
        5,
        1,
        5,
        -1,
        2,
        6,
        1,
        4,
        -1,
        1,
        5,
        -1,
        2,
        2,
        -3,
        -3,
        4,
        3,
        -2,
        2,
        1,
        -1,
        1,
        8,
        -3,
        -1,
        1,
        4,
        3,
        1,
        -1,
        -1,
        2,
        3,
        5,
        2,
        1,
        6,
        3,
        3,
        1,
        5,
        -3,
        3,
        1,
        2,
        3,
        3,
        3,
        2,
        2,
        -1,
        -1,
        -2,
        3,
        1,
        -3,
        2,
        5,
        1,
        -15,
        1,
        14,
        1,
        -4,
        1,
        5,
        -1,
        -1,
        -2,
        -1,
        -3,
        1,
        106,
        1,
        11,
        1,
        4,
        -1,
        1,
        17,
        1,
        -10,
        1,
        14,
        2,
        5,
        3,
        3,
        2,
        16,
        3,
        1,
        1,
        5,
        -1,
        1,
        8,
        1,
        -9,
        2,
        4,
        -3,
        -2,
        2,
        8,
        1,
        10,
        -3,
        1,
        -2,
        -2,
        3,
        3,
        1,
        4,
        2,
        5,
        2,
        3,
        -1,
        2,
        4,
        -1,
        -3,
        2,
        2,
        2,
        3,
        4,
        1,
        1,
        8,
        1,
        8,
        -1,
        -1,
        -2,
        -3,
        -3,
        -2,
        -2,
        -3,
        -3,
        2,
        1,
        4,
        9,
        -2,
        3,
        3,
        1,
        4,
        -1,
        -1,
        -1,
        -2,
        -1,
        2,
        2,
        1,
        9,
        1,
        11,
        1,
        -9,
        1,
        4,
        1,
        6,
        3,
        1,
        2,
        2,
        -2,
        2,
        2,
        3,
        92,
        -3,
        4,
        1,
        -1,
        2,
        6,
        1,
        6,
        -1,
        -2,
        -2,
        1,
        5,
        -3,
        -3,
        3,
        1,
        3,
        2,
        1,
        16,
        -1,
        -2,
        1,
        9,
        1,
        9,
        1,
        4,
        -2,
        3,
        4,
        3,
        1,
        -2,
        -2,
        1,
        6,
        2,
        2,
        1,
        5,
        4,
        5,
        -1,
        2,
        1,
        3,
        1,
        -3,
        -2,
        -3,
        2,
        3,
        -3,
        2,
        1,
        -1,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        5,
        1,
        1,
        11,
        4,
        1,
        -1,
        2,
        2,
        2,
        9,
        5,
        3,
        -1,
        -1,
        1,
        4,
        -2,
        4,
        17,
        -1,
        2,
        1,
        1,
        6,
        3,
        2,
        -1
      ],
      "euc-kr": [
        2,
        44034,
        2,
        1,
        5,
        4,
        1,
        8,
        2,
        5,
        3,
        1,
        7,
        1,
        -2,
        3,
        3,
        0,
        6,
        3,
        0,
        2,
        2,
        3,
        1,
        10,
        1,
        -1,
        6,
        1,
        -1,
        0,
        6,
        2,
        0,
        3,
        1,
        19,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        2,
        4,
        3,
        4,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        -3,
        2,
        1,
        7,
        2,
        -2,
        3,
        3,
        2,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        2,
        1,
        -2,
        -1,
        2,
        1,
        -3,
        -1,
        5,
        2,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        2,
        1,
        6,
        2,
        0,
        6,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        2,
        1,
        4,
        4,
        -3,
        -1,
        5,
        2,
        2,
        2,
        3,
        1,
        11,
        1,
        6,
        2,
        18,
        1,
        8,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        3,
        1,
        3,
        1,
        19,
        1,
        2,
        2,
        2,
        1,
        6,
        3,
        -2,
        -1,
        6,
        1,
        8,
        1,
        0,
        6,
        19,
        0,
        2,
        2,
        2,
        1,
        -2,
        2,
        1,
        0,
        6,
        3,
        0,
        -2,
        -1,
        3,
        2,
        -1,
        -3,
        3,
        1,
        -1,
        5,
        1,
        -2,
        3,
        3,
        2,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        6,
        2,
        47,
        1,
        -3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        11,
        1,
        2,
        1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        9,
        1,
        0,
        6,
        1,
        0,
        4,
        2,
        2,
        1,
        19,
        1,
        0,
        6,
        8,
        0,
        2,
        2,
        -1,
        -1,
        7,
        1,
        -2,
        -1,
        4,
        3,
        6,
        2,
        11,
        1,
        6,
        2,
        19,
        2,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        6,
        1,
        -3,
        -1,
        5,
        2,
        7,
        1,
        5,
        1,
        0,
        6,
        6,
        0,
        6,
        2,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        2,
        0,
        6,
        7,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        27,
        1,
        2,
        2,
        -1,
        -1,
        -1,
        4,
        1,
        -3,
        -1,
        3,
        1,
        30,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        -3,
        2,
        1,
        5,
        4,
        -2,
        1,
        5,
        -1,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        -2,
        0,
        6,
        1,
        0,
        3,
        1,
        7,
        1,
        4,
        1,
        11,
        1,
        0,
        6,
        23,
        0,
        -2,
        3,
        2,
        -1,
        4,
        2,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        2,
        2,
        2,
        3,
        1,
        3,
        1,
        23,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        1,
        3,
        3,
        3,
        1,
        11,
        1,
        16,
        1,
        0,
        6,
        19,
        0,
        3,
        1,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        8,
        1,
        2,
        2,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        -1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        6,
        2,
        7,
        1,
        3,
        2,
        5,
        1,
        0,
        6,
        1,
        0,
        2,
        2,
        3,
        1,
        5,
        3,
        -2,
        -1,
        3,
        2,
        -1,
        3,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        16,
        0,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        1,
        -1,
        -3,
        2,
        1,
        3,
        5,
        -3,
        3,
        5,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        55,
        1,
        -3,
        2,
        1,
        -2,
        4,
        2,
        -2,
        -1,
        -1,
        2,
        1,
        -1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        -1,
        0,
        6,
        2,
        0,
        3,
        1,
        11,
        1,
        6,
        2,
        3,
        1,
        -1,
        0,
        6,
        22,
        0,
        2,
        2,
        2,
        1,
        -2,
        -1,
        3,
        1,
        -2,
        -1,
        -1,
        -1,
        2,
        1,
        3,
        1,
        3,
        1,
        19,
        1,
        19,
        1,
        7,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        -1,
        0,
        6,
        5,
        0,
        19,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        20,
        1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        6,
        1,
        27,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        5,
        4,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -3,
        0,
        6,
        4,
        0,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        9,
        3,
        0,
        6,
        53,
        0,
        2,
        2,
        3,
        1,
        -1,
        4,
        2,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        19,
        1,
        35,
        1,
        2,
        2,
        3,
        1,
        5,
        1,
        0,
        6,
        7,
        0,
        6,
        1,
        7,
        1,
        6,
        1,
        0,
        6,
        13,
        0,
        27,
        1,
        3,
        1,
        51,
        1,
        2,
        2,
        3,
        1,
        6,
        1,
        4,
        2,
        34,
        1,
        9,
        1,
        0,
        6,
        18,
        0,
        3,
        1,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        3,
        2,
        34,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        8,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        3,
        4,
        2,
        4,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        9,
        1,
        0,
        6,
        5,
        0,
        -1,
        20,
        1,
        0,
        6,
        14,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        3,
        1,
        12,
        1,
        -1,
        8,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        16,
        1,
        18,
        1,
        0,
        6,
        8,
        0,
        7,
        1,
        3,
        1,
        3,
        1,
        5,
        1,
        0,
        6,
        2,
        0,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        -1,
        2,
        2,
        16,
        2,
        0,
        6,
        13,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -1,
        5,
        5,
        -2,
        -1,
        2,
        2,
        -1,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        5,
        4,
        6,
        2,
        12,
        1,
        34,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        2,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        0,
        6,
        2,
        2,
        3,
        1,
        10,
        1,
        -3,
        4,
        1,
        6,
        1,
        0,
        6,
        21,
        0,
        -2,
        3,
        2,
        -1,
        5,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        15,
        1,
        34,
        2,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        -3,
        2,
        1,
        5,
        4,
        -2,
        -1,
        3,
        1,
        -1,
        2,
        2,
        0,
        6,
        1,
        0,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        5,
        1,
        0,
        6,
        22,
        0,
        3,
        1,
        3,
        1,
        19,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        8,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        36,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -3,
        -1,
        2,
        1,
        2,
        5,
        4,
        5,
        -2,
        -1,
        3,
        1,
        2,
        1,
        2,
        2,
        -1,
        0,
        6,
        2,
        0,
        7,
        1,
        -2,
        3,
        3,
        2,
        1,
        2,
        2,
        9,
        1,
        0,
        6,
        3,
        0,
        38,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        5,
        2,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        8,
        1,
        -1,
        3,
        3,
        2,
        1,
        3,
        1,
        23,
        1,
        -3,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        9,
        1,
        0,
        6,
        6,
        0,
        7,
        1,
        13,
        1,
        0,
        6,
        6,
        0,
        7,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        10,
        2,
        3,
        1,
        23,
        1,
        2,
        2,
        2,
        1,
        5,
        4,
        -2,
        -1,
        3,
        1,
        -2,
        7,
        1,
        11,
        1,
        7,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        12,
        1,
        6,
        1,
        -1,
        0,
        6,
        2,
        0,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        36,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        3,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        14,
        2,
        39,
        1,
        2,
        2,
        0,
        6,
        2,
        1,
        7,
        2,
        2,
        1,
        6,
        3,
        9,
        1,
        0,
        6,
        11,
        0,
        6,
        1,
        14,
        2,
        -2,
        34,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        62,
        1,
        9,
        1,
        0,
        6,
        18,
        0,
        8,
        1,
        0,
        6,
        12,
        0,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        90,
        1,
        20,
        1,
        6,
        1,
        3,
        1,
        0,
        6,
        3,
        1,
        7,
        1,
        16,
        2,
        0,
        6,
        22,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        -2,
        2,
        2,
        5,
        4,
        -2,
        3,
        3,
        2,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        2,
        5,
        -2,
        4,
        2,
        -2,
        4,
        3,
        -1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        0,
        6,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        3,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        9,
        0,
        6,
        1,
        -3,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        3,
        1,
        2,
        1,
        2,
        2,
        3,
        1,
        12,
        1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        7,
        2,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        -1,
        -1,
        -1,
        -2,
        17,
        1,
        0,
        6,
        2,
        0,
        7,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        4,
        1,
        -1,
        0,
        6,
        5,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        6,
        2,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        6,
        2,
        -2,
        -1,
        34,
        1,
        2,
        2,
        2,
        1,
        6,
        2,
        -3,
        -1,
        4,
        1,
        -1,
        -2,
        3,
        2,
        7,
        1,
        2,
        2,
        5,
        2,
        2,
        3,
        3,
        1,
        7,
        1,
        2,
        2,
        9,
        2,
        0,
        6,
        18,
        0,
        8,
        1,
        0,
        6,
        26,
        0,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        2,
        2,
        6,
        2,
        3,
        1,
        3,
        1,
        51,
        1,
        23,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        3,
        2,
        6,
        1,
        2,
        2,
        6,
        1,
        0,
        6,
        9,
        0,
        7,
        1,
        10,
        1,
        0,
        6,
        9,
        0,
        7,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        27,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        1,
        3,
        1,
        9,
        1,
        0,
        6,
        26,
        0,
        0,
        6,
        9,
        0,
        6,
        1,
        2,
        2,
        3,
        1,
        -1,
        4,
        1,
        10,
        3,
        3,
        1,
        3,
        1,
        7,
        1,
        11,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -3,
        4,
        3,
        -3,
        3,
        3,
        -2,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        2,
        1,
        4,
        1,
        -2,
        -1,
        3,
        1,
        -1,
        3,
        2,
        3,
        1,
        8,
        1,
        10,
        1,
        -2,
        0,
        6,
        1,
        0,
        -2,
        5,
        4,
        1,
        7,
        -1,
        -1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        2,
        1,
        0,
        6,
        4,
        0,
        -3,
        3,
        1,
        -1,
        4,
        2,
        3,
        6,
        3,
        4,
        3,
        1,
        7,
        1,
        -2,
        7,
        2,
        2,
        2,
        3,
        1,
        -3,
        2,
        1,
        -3,
        -1,
        -1,
        4,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        11,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        5,
        3,
        -2,
        -1,
        6,
        1,
        -2,
        0,
        6,
        1,
        0,
        3,
        1,
        7,
        1,
        2,
        2,
        6,
        2,
        2,
        2,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        3,
        2,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        -1,
        4,
        1,
        2,
        2,
        3,
        1,
        5,
        1,
        -1,
        -2,
        -1,
        3,
        8,
        3,
        1,
        7,
        1,
        2,
        1,
        8,
        1,
        2,
        2,
        3,
        1,
        4,
        3,
        -3,
        3,
        4,
        -1,
        2,
        2,
        -1,
        -3,
        5,
        1,
        -2,
        5,
        4,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        -1,
        -1,
        7,
        1,
        4,
        1,
        0,
        6,
        6,
        1,
        3,
        1,
        3,
        1,
        14,
        1,
        0,
        6,
        5,
        0,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        5,
        2,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        2,
        6,
        2,
        27,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        3,
        3,
        6,
        3,
        8,
        1,
        -1,
        -1,
        6,
        1,
        19,
        1,
        4,
        2,
        0,
        6,
        2,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -1,
        0,
        6,
        15,
        0,
        6,
        1,
        2,
        2,
        3,
        1,
        5,
        3,
        -2,
        3,
        -39183,
        "t20AgVqpZw8W_9sAAgD2AAAgAOAw0CAC3SP-AAAAEAA",
        10,
        -14,
        "sSUfaAMAuBV7gQDPJ7QAA1z934Rs7wRZ8FSTAAAAIgAAAADeIAABAN4AACcA_AAB_wAAAN4g",
        "$6",
        "kv0AAQB-VgCuIt8X9QDbAnoA-gCm_v0AuS0hAAAAAA_yAAAAAAAAAAAAAAAAAAAAAADdyg",
        6,
        1,
        19,
        1,
        0,
        6,
        7,
        1,
        19,
        1,
        0,
        6,
        8,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        3,
        1,
        "0gErArCpaBAE_P7eIsUdEF3i_ZRkJpD-9v6t-wADAfs1LtosAMARAAL-_gK-pv4NAZdpAHMBAfwB1PsAARKc-bBanxVIigEhAAEA3v8DAAAAAP4C_gACIAAA3iH_BQAAAAEAAAAAAPwDAAAAAAAAAAAAAAEAAAAA2iAAAQAAAAAFAAAADADvEu4SAO7_4A",
        0,
        23,
        3,
        51394,
        7,
        1,
        11,
        1,
        2,
        2,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        -1,
        17,
        1,
        0,
        6,
        17,
        0,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        2,
        2,
        -2,
        59,
        13605,
        1,
        170,
        33,
        -170,
        1,
        133,
        2,
        -13830,
        -1,
        -1,
        2,
        1,
        4,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        4,
        1,
        0,
        6,
        3,
        0,
        -2,
        6,
        3,
        3,
        1,
        13,
        1,
        0,
        6,
        3,
        0,
        29,
        1,
        94,
        -39190,
        5,
        39096,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        1,
        0,
        6,
        18,
        0,
        6,
        1,
        2,
        1,
        0,
        6,
        17,
        0,
        15,
        1,
        10,
        -43320,
        0,
        5,
        10,
        -26,
        0,
        7,
        "$1",
        0,
        8,
        "$2",
        0,
        6,
        20,
        43326,
        2,
        2,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        -1,
        -1,
        4,
        1,
        6,
        2,
        7,
        1,
        0,
        6,
        4,
        0,
        7,
        1,
        19,
        1,
        2,
        1,
        "$3",
        "$4",
        8,
        -42440,
        0,
        26,
        5,
        42432,
        3,
        1,
        3,
        1,
        7,
        1,
        8,
        2,
        0,
        6,
        23,
        0,
        3,
        1,
        0,
        6,
        3,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        8,
        1,
        3,
        -38872,
        "E4QrIRIA",
        4,
        -34,
        10,
        -14,
        1,
        39,
        3,
        -62,
        1,
        63,
        2,
        -72,
        1,
        62,
        2,
        -34,
        10,
        7,
        5,
        -58,
        6,
        53,
        5,
        -48,
        1,
        -4719,
        2,
        4761,
        3,
        -56,
        1,
        73,
        1,
        -18,
        3,
        -25,
        1,
        43,
        4,
        -51,
        "3fIC7wUS6TMAAAAAAAA",
        0,
        15,
        11,
        38822,
        15,
        2,
        0,
        6,
        19,
        0,
        7,
        1,
        0,
        6,
        20,
        0,
        12,
        1,
        "xgnZewAAAAE",
        0,
        1,
        1,
        11,
        0,
        1,
        "PwGWeWcjh-MBAP8B_wABAA",
        0,
        1,
        28,
        12565,
        26,
        -3500,
        15,
        -138,
        "vZUAZwEAIQDfAA",
        4,
        8348,
        15,
        43622,
        11,
        1,
        0,
        6,
        4,
        0,
        2,
        1,
        -1,
        19,
        1,
        0,
        6,
        15,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        2,
        2,
        "5ireNgkBBAcBtVqLHmjj_QAB_wEAAAAAAP8B_wABAAA",
        28,
        12470,
        26,
        -3456,
        15,
        -66,
        1,
        -9162,
        2,
        -8,
        1,
        8128,
        1,
        10,
        4,
        1,
        2,
        43936,
        2,
        3,
        -1,
        -1,
        7,
        1,
        -2,
        5,
        4,
        2,
        2,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        -2,
        6,
        3,
        3,
        1,
        -1,
        -1,
        7,
        1,
        2,
        1,
        0,
        6,
        2,
        0,
        30,
        1,
        83,
        -40019,
        0,
        11,
        4,
        39936,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        -1,
        0,
        6,
        2,
        0,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        6,
        1,
        0,
        6,
        9,
        0,
        7,
        1,
        3,
        1,
        13,
        1,
        86,
        -40029,
        0,
        8,
        3,
        39943,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        3,
        1,
        0,
        6,
        3,
        0,
        3,
        1,
        3,
        1,
        12,
        1,
        5,
        1,
        0,
        6,
        29,
        0,
        3,
        1,
        "$C",
        0,
        15,
        "$c",
        0,
        13,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        8,
        1,
        0,
        6,
        7,
        0,
        11,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        6,
        4,
        0,
        -2,
        -1,
        6,
        1,
        19,
        1,
        -1,
        0,
        94,
        6,
        0,
        3,
        1,
        17,
        1,
        0,
        6,
        6,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        5,
        1,
        0,
        6,
        1,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        94,
        4,
        0,
        -2,
        -1,
        20,
        1,
        0,
        6,
        14,
        0,
        2,
        2,
        2,
        1,
        6,
        3,
        -2,
        -1,
        0,
        6,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        -1,
        0,
        94,
        6,
        0,
        -2,
        6,
        3,
        13,
        2,
        0,
        6,
        6,
        0,
        20,
        1,
        0,
        6,
        14,
        0,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        6,
        3,
        2,
        -8960,
        -2,
        4,
        2,
        8,
        5,
        5,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        1,
        10,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        19,
        -2,
        2,
        2,
        -1,
        2,
        5,
        4,
        1,
        4,
        2,
        -3,
        -3,
        2,
        7,
        3,
        1,
        3,
        6,
        -1,
        2,
        2,
        2,
        7,
        3,
        1,
        -3,
        -2,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        2,
        2,
        -1,
        -1,
        3,
        2,
        -1,
        2,
        1,
        2,
        5,
        -2,
        -3,
        -1,
        2,
        8699,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        6,
        3,
        12,
        1,
        0,
        6,
        15,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        3,
        1,
        2,
        -8801,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        2,
        2,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        4,
        2,
        3,
        4,
        -1,
        2,
        1,
        2,
        5,
        -2,
        -3,
        2,
        11,
        1,
        6,
        1,
        18,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        1,
        8,
        -3,
        -3,
        2,
        19,
        -2,
        3,
        2,
        2,
        6,
        -1,
        -1,
        1,
        6,
        2,
        27,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        2,
        1,
        -3,
        3,
        1,
        -1,
        -3,
        -1,
        2,
        5,
        3,
        1,
        -3,
        2,
        2,
        -2,
        -3,
        1,
        7,
        3,
        8436,
        2,
        2,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        -1,
        0,
        6,
        19,
        0,
        6,
        1,
        -1,
        0,
        6,
        6,
        0,
        19,
        1,
        7,
        1,
        1,
        -8531,
        3,
        1,
        2,
        6,
        1,
        6,
        3,
        47,
        -1,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        1,
        11,
        -2,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        10,
        1,
        4,
        -2,
        2,
        27,
        -2,
        -1,
        -1,
        2,
        7,
        -1,
        3,
        1,
        2,
        4,
        1,
        6,
        2,
        11,
        2,
        6,
        1,
        19,
        1,
        6,
        -3,
        -3,
        2,
        7,
        -3,
        1,
        6,
        2,
        27,
        -2,
        -3,
        3,
        6,
        -1,
        2,
        1,
        1,
        5,
        1,
        7,
        2,
        11,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -2,
        1,
        7,
        -3,
        -3,
        2,
        7,
        1,
        10,
        2,
        27,
        -2,
        -1,
        -1,
        -1,
        3,
        4,
        -1,
        -1,
        20,
        8050,
        2,
        2,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        6,
        1,
        0,
        6,
        6,
        0,
        6,
        1,
        20,
        1,
        1,
        -8144,
        2,
        30,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        3,
        6,
        -1,
        4,
        2,
        2,
        5,
        5,
        1,
        -1,
        3,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        1,
        7,
        1,
        4,
        2,
        34,
        2,
        1,
        -3,
        2,
        1,
        2,
        4,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        2,
        2,
        -2,
        -3,
        -3,
        2,
        23,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        3,
        4,
        -3,
        -3,
        1,
        11,
        1,
        35,
        -3,
        -3,
        2,
        7,
        6,
        7760,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        0,
        6,
        3,
        1,
        3,
        1,
        7,
        1,
        11,
        1,
        2,
        2,
        0,
        6,
        3,
        1,
        7,
        1,
        3,
        2,
        19,
        1,
        1,
        -7862,
        2,
        8,
        -2,
        -3,
        1,
        8,
        -1,
        -1,
        2,
        6,
        -2,
        2,
        2,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        -3,
        -3,
        2,
        7,
        2,
        10,
        1,
        6,
        2,
        7,
        -3,
        2,
        6,
        -2,
        3,
        3,
        2,
        5,
        -1,
        2,
        1,
        -3,
        -1,
        -3,
        -3,
        2,
        19,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        4,
        3,
        1,
        -1,
        5,
        2,
        3,
        3,
        5,
        1,
        3,
        3,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        3,
        55,
        -1,
        2,
        2,
        2,
        1,
        2,
        4,
        15,
        7471,
        2,
        2,
        3,
        1,
        6,
        1,
        0,
        6,
        1,
        0,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        6,
        2,
        -2,
        5,
        3,
        0,
        6,
        1,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        12,
        1,
        1,
        -7582,
        -1,
        -1,
        -2,
        2,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        -3,
        2,
        11,
        1,
        6,
        -3,
        2,
        23,
        -2,
        2,
        2,
        -1,
        -1,
        2,
        3,
        -1,
        -1,
        -1,
        -1,
        -2,
        -3,
        -3,
        1,
        19,
        1,
        19,
        1,
        7,
        -3,
        -3,
        2,
        7,
        -1,
        1,
        8,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        1,
        20,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        6,
        2,
        27,
        -2,
        2,
        2,
        2,
        7,
        4,
        1,
        2,
        5,
        -2,
        -3,
        8,
        7116,
        18,
        1,
        0,
        6,
        16,
        0,
        2,
        2,
        3,
        1,
        -1,
        4,
        1,
        0,
        6,
        1,
        0,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        -1,
        2,
        -7214,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        62,
        -2,
        -3,
        2,
        1,
        2,
        4,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        19,
        2,
        35,
        -2,
        -3,
        1,
        12,
        1,
        6,
        1,
        7,
        1,
        19,
        1,
        27,
        -3,
        2,
        51,
        -2,
        -3,
        2,
        6,
        1,
        4,
        1,
        34,
        1,
        27,
        -3,
        -3,
        2,
        7,
        -3,
        2,
        34,
        -2,
        2,
        2,
        2,
        7,
        -1,
        1,
        8,
        -3,
        -3,
        2,
        7,
        1,
        10,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        4,
        1,
        2,
        3,
        14,
        6614,
        7,
        1,
        3,
        1,
        2,
        1,
        0,
        6,
        21,
        0,
        2,
        2,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        -1,
        4,
        1,
        -1,
        3,
        1,
        15,
        1,
        2,
        -6712,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        1,
        14,
        -1,
        2,
        34,
        -2,
        -3,
        2,
        7,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        1,
        12,
        -1,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        16,
        1,
        26,
        1,
        7,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        2,
        27,
        -2,
        -3,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        8,
        6246,
        18,
        1,
        0,
        6,
        9,
        0,
        3,
        1,
        14,
        1,
        0,
        6,
        -1,
        6,
        1,
        25,
        1,
        1,
        -6335,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        2,
        1,
        2,
        2,
        2,
        29,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        5,
        1,
        2,
        5,
        -1,
        2,
        1,
        -2,
        3,
        1,
        -2,
        -3,
        2,
        7,
        4,
        1,
        2,
        5,
        1,
        6,
        1,
        12,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        2,
        1,
        3,
        4,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        3,
        10,
        -1,
        1,
        4,
        2,
        27,
        2,
        1,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        6,
        -3,
        2,
        15,
        1,
        34,
        2,
        5933,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        4,
        1,
        0,
        6,
        15,
        0,
        7,
        1,
        4,
        1,
        0,
        6,
        23,
        0,
        2,
        2,
        3,
        1,
        4,
        1,
        1,
        -6029,
        -3,
        1,
        8,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        3,
        8,
        -1,
        4,
        2,
        2,
        5,
        -1,
        -1,
        -3,
        2,
        1,
        -3,
        -3,
        1,
        8,
        -1,
        1,
        8,
        1,
        27,
        -3,
        -3,
        1,
        19,
        -3,
        -3,
        1,
        7,
        -2,
        1,
        8,
        -3,
        -3,
        1,
        7,
        -2,
        2,
        36,
        -2,
        2,
        2,
        -1,
        2,
        5,
        3,
        1,
        -1,
        -1,
        5,
        2,
        5,
        2,
        2,
        4,
        -1,
        -1,
        -3,
        2,
        2,
        -2,
        -3,
        2,
        7,
        3,
        1,
        -3,
        2,
        2,
        -2,
        1,
        12,
        2,
        38,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        3,
        5621,
        3,
        2,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        -1,
        0,
        6,
        3,
        0,
        6,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        6,
        1,
        0,
        6,
        2,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        2,
        2,
        3,
        1,
        2,
        1,
        2,
        -5730,
        2,
        5,
        -2,
        2,
        2,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        1,
        8,
        3,
        1,
        -3,
        -2,
        -3,
        3,
        23,
        -1,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        15,
        1,
        7,
        1,
        19,
        2,
        7,
        -2,
        -3,
        2,
        7,
        1,
        10,
        -3,
        2,
        23,
        -2,
        4,
        2,
        2,
        5,
        -1,
        -1,
        2,
        3,
        -1,
        1,
        7,
        1,
        11,
        1,
        7,
        2,
        27,
        -2,
        -3,
        1,
        12,
        1,
        6,
        -3,
        -3,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        2,
        36,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        3,
        1,
        2,
        4,
        -2,
        5,
        5270,
        -2,
        -1,
        6,
        1,
        -3,
        3,
        1,
        -1,
        5,
        1,
        -2,
        2,
        3,
        0,
        6,
        1,
        0,
        2,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        4,
        2,
        0,
        6,
        32,
        0,
        1,
        -5378,
        -1,
        2,
        5,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        1,
        14,
        2,
        39,
        -2,
        2,
        2,
        1,
        7,
        3,
        2,
        1,
        6,
        1,
        20,
        2,
        6,
        2,
        14,
        3,
        1,
        2,
        34,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        62,
        1,
        27,
        1,
        20,
        2,
        6,
        -2,
        -3,
        1,
        7,
        -2,
        -1,
        1,
        90,
        1,
        20,
        1,
        6,
        -3,
        -3,
        2,
        7,
        2,
        38,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        2,
        1,
        4,
        2,
        2,
        5,
        3,
        1,
        -3,
        2,
        2,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        18,
        4741,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        6,
        4,
        0,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        -1,
        0,
        6,
        5,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        2,
        6,
        2,
        6,
        1,
        1,
        -4850,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        5,
        6,
        2,
        2,
        2,
        1,
        2,
        4,
        3,
        1,
        1,
        4,
        2,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        -3,
        1,
        12,
        3,
        6,
        -1,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        -3,
        2,
        2,
        -2,
        -3,
        1,
        12,
        1,
        6,
        -3,
        -3,
        1,
        7,
        2,
        2,
        1,
        7,
        -3,
        -3,
        2,
        7,
        -1,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        2,
        2,
        2,
        7,
        -1,
        -1,
        1,
        4521,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        6,
        4,
        0,
        -2,
        -1,
        6,
        1,
        14,
        1,
        0,
        6,
        6,
        0,
        26,
        1,
        1,
        -4617,
        2,
        1,
        -1,
        1,
        19,
        2,
        7,
        -2,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        1,
        6,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        2,
        3,
        2,
        6,
        -1,
        -1,
        2,
        34,
        -2,
        2,
        2,
        3,
        6,
        -1,
        -1,
        1,
        4,
        2,
        1,
        2,
        1,
        -3,
        2,
        7,
        2,
        2,
        3,
        5,
        -2,
        -3,
        2,
        7,
        2,
        2,
        1,
        27,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        2,
        2,
        1,
        6,
        -3,
        -3,
        1,
        51,
        2,
        23,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -3,
        2,
        6,
        -2,
        1,
        15,
        1,
        7,
        1,
        19,
        1,
        7,
        -3,
        8,
        4103,
        3,
        1,
        15,
        1,
        0,
        6,
        8,
        0,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        3,
        1,
        0,
        6,
        5,
        0,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        6,
        1,
        9,
        1,
        1,
        -4202,
        2,
        7,
        1,
        10,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        -3,
        1,
        44,
        2,
        6,
        -2,
        -3,
        -1,
        3,
        4,
        1,
        10,
        -3,
        -3,
        1,
        7,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        3,
        2,
        3,
        1,
        3,
        4,
        3,
        1,
        2,
        3,
        2,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        -2,
        2,
        4,
        -1,
        -1,
        -3,
        2,
        1,
        -3,
        -3,
        1,
        8,
        2,
        10,
        2,
        2,
        4,
        1,
        7,
        5,
        -1,
        -1,
        11,
        3791,
        15,
        1,
        0,
        6,
        19,
        0,
        3,
        1,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        2,
        1,
        8,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        2,
        -3885,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        3,
        6,
        -1,
        -3,
        2,
        1,
        6,
        4,
        4,
        3,
        -3,
        -3,
        2,
        7,
        2,
        1,
        2,
        7,
        -2,
        3,
        3,
        -1,
        3,
        2,
        -1,
        -1,
        -1,
        2,
        4,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        1,
        11,
        -2,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        3,
        3,
        2,
        5,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        2,
        2,
        1,
        6,
        6,
        3605,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        6,
        1,
        0,
        6,
        26,
        0,
        0,
        6,
        4,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        1,
        -3707,
        -2,
        -3,
        2,
        7,
        -3,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        -1,
        2,
        4,
        -2,
        -3,
        1,
        5,
        2,
        1,
        -1,
        8,
        1,
        -3,
        -3,
        1,
        7,
        -2,
        2,
        8,
        -2,
        3,
        3,
        3,
        4,
        4,
        1,
        -3,
        2,
        1,
        -2,
        3,
        1,
        -1,
        2,
        5,
        4,
        1,
        2,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -1,
        -1,
        1,
        7,
        1,
        4,
        1,
        6,
        -3,
        -3,
        2,
        19,
        -2,
        -3,
        -1,
        1,
        3417,
        2,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        2,
        3,
        0,
        6,
        4,
        0,
        20,
        1,
        2,
        1,
        0,
        6,
        32,
        0,
        2,
        -3512,
        -1,
        2,
        1,
        2,
        5,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        2,
        2,
        1,
        6,
        2,
        27,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        3,
        1,
        3,
        3,
        1,
        6,
        1,
        8,
        -1,
        -1,
        1,
        6,
        2,
        19,
        1,
        6,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        1,
        16,
        2,
        6,
        -2,
        3,
        3,
        2,
        5,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        1,
        8,
        -3,
        -3,
        1,
        7,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        34,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        2,
        3062,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        0,
        6,
        6,
        3,
        3,
        1,
        3,
        1,
        8,
        1,
        10,
        1,
        2,
        2,
        2,
        -3175,
        2,
        2,
        2,
        1,
        -2,
        -1,
        -1,
        -2,
        2,
        4,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        1,
        16,
        2,
        34,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        20,
        1,
        6,
        1,
        19,
        2,
        35,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        -1,
        2,
        4,
        1,
        6,
        1,
        11,
        1,
        7,
        1,
        19,
        1,
        7,
        -3,
        -3,
        2,
        7,
        1,
        31,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        6,
        2,
        19,
        1,
        34,
        1,
        27,
        1,
        27,
        1,
        15,
        -2,
        -1,
        2,
        34,
        -2,
        -3,
        2,
        7,
        2,
        3,
        3,
        4,
        -2,
        -1,
        -1,
        2,
        7,
        -1,
        3,
        2561,
        4,
        1,
        2,
        1,
        -2,
        -1,
        3,
        1,
        2,
        1,
        2,
        2,
        3,
        1,
        5,
        1,
        0,
        6,
        5,
        0,
        -1,
        6,
        1,
        2,
        2,
        12,
        1,
        0,
        6,
        2,
        0,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        2,
        1,
        3,
        -2671,
        2,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        -1,
        -1,
        1,
        7,
        1,
        4,
        2,
        34,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        15,
        1,
        7,
        -3,
        1,
        16,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        12,
        1,
        34,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        15,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        -3,
        1,
        23,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        2165,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        3,
        1,
        0,
        6,
        4,
        1,
        2,
        1,
        2,
        1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        5,
        1,
        0,
        6,
        2,
        0,
        4,
        1,
        6,
        1,
        2,
        2,
        3,
        1,
        12,
        1,
        3,
        1,
        2,
        -2237,
        -2,
        3,
        2,
        2,
        6,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        1,
        19,
        2,
        34,
        -2,
        2,
        2,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        20,
        1,
        6,
        1,
        7,
        1,
        19,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        12,
        1,
        6,
        1,
        20,
        2,
        6,
        -2,
        -3,
        3,
        1752,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -1,
        0,
        6,
        2,
        0,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        -1,
        5,
        4,
        0,
        6,
        1,
        0,
        -2,
        -1,
        3,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        2,
        2,
        2,
        -1864,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -3,
        2,
        34,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        2,
        3,
        2,
        6,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        20,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        15,
        1,
        7,
        -3,
        2,
        23,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        4,
        -1,
        -3,
        1,
        23,
        1,
        27,
        -3,
        1,
        14,
        -1,
        1,
        6,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        3,
        1328,
        7,
        1,
        -2,
        -1,
        6,
        1,
        0,
        78,
        1,
        -1344,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        1,
        8,
        -3,
        -3,
        2,
        7,
        2,
        10,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        3,
        6,
        -1,
        -3,
        -1,
        2,
        5,
        3,
        1,
        -3,
        2,
        2,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        2,
        54,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        2,
        2,
        1,
        6,
        1,
        7,
        1,
        8,
        -1,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        0,
        96,
        1,
        6,
        1,
        20,
        1,
        34,
        -3,
        1,
        23,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        6,
        1,
        20,
        1,
        34,
        -3,
        -3,
        1,
        7,
        -2,
        1,
        8,
        -3,
        -3,
        1,
        7,
        -2,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        -1,
        2,
        36,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        4,
        2,
        2,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        20,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        0,
        96,
        -3,
        1,
        8,
        2,
        10,
        -2,
        -3,
        1,
        4,
        2,
        2,
        -1,
        -1,
        -3,
        2,
        2,
        -2,
        -3,
        1,
        10,
        -1,
        2,
        6,
        -2,
        1,
        14,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        8,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        -3,
        1,
        4,
        -2,
        -2,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        -3,
        1,
        12,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        4,
        1,
        2,
        6,
        -1,
        -1,
        -3,
        -2,
        -3,
        -3,
        2,
        7,
        -3,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        0,
        286,
        "PTXTsaZOhW8jt_TQLgA3XHX_eZ4oUjCtkQYr6u5lOI9l-VcSSp8X0N-Gs7ltiwZN-IWlkhe2vOkS9iF70AJ5p9cxWTxuSW20PVkvddsh0p5iQG5y1vyaL8yJdKEAQk8AAQACAQEAAgQBCwEAAAQIAgUIAQUAAgIBAQEKuQEBDAEKCA4IAAy6AwYBAAUAAwIEAAEHBwEBAgACBAIACAu5BxEICgIKBf4QuwUBBQQAAQMCAwQHAAEBBhMEAAs",
        0,
        96,
        "I4iFqGRXwqzTxHWfgg8s5xoLWZI92sfMb6_Z4FD5gysT5V3nBinQsCaT4E-wHSU0puP0Ia6vsQX7cpKJoumbaww4i66BQON6x7KFd26Y-wtQGeLyLbUyMt7PyIMED1MJGQsSA70GAQMBAQEAAgsJAAcBAAICAQMEAgcEBrIAAgEHCQAABAQGBgEABQcCdZoCwAb8ooMDEr8DCQEFAQEACgIJFAFrlwIAvAACDQEDCBgFCAUHtAIXAekBABg",
        0,
        96,
        "vFPD1oPCVWBD3HFHO8cY8nB3Lld08zvh6O7tN_DZ--noWM1Sez00HyZKn0e6C7HwEhb25DUhnQJLOKLv_WutBSQOkn_yFk5NgSnbes-u_8shNCGN2ZDmFhHicVkvbXcbDLQOL8ERAgEEAgUSCA3CGgADCAECCQIFDcUKAw4CC8cQGhAHAbsBAQABAQABBAEGAQIAAwEBAAACBQMABAAAAQMAAgADAAMAAQIIBAEDBQACAbQGAwECAQQCBgA",
        0,
        96,
        "6MGhK1VuvW8Qi5idTjUfBGAmiNaS1m9LPw0sLQ4R-z6T7cBUbp3tVhby0G-C8F2YkZifcDrZrVacsPYoj3Os9KobMCl1RYObo_LQBC20kGocg7WTnaAo_uyiriaTP2gGBwECAgICAAwAAgoHtgABAAIDAgECBAMAAAEBAgMJAQEDBQEAAQEAAQIDAAJvlgQDAgIFtREBAhISEbkBBgkCAAYGFBPRjaG1AgABCQIDAAIBAg4HDAYLtw0HBQ0",
        0,
        96,
        "0QGzKjVl_PqMFBbtF5r3U3aWQw3iqMiudPrqMEsFLo4Vh77Xtwn8V2EnE3mgaQo0z-opyZNL_Kj_cE2ImK1ELNr_X5NGQiPSKZWsYG6apq2QI0p7OFFVbCwXaSmFhnkKBwADAwMFxgscC2lYCgAGBwMFBAAHBAQGAwkEuQ4CLr8CAgUGCAcDAgEIBRS_EBzPAggACAEBBzLAIgMPvwIEAQYCAAgAAwIIBAEGAgIEAQkAAQkBAbMAAAABAgE",
        0,
        96,
        "QKIBqIVgLCS_SCvbeGYw4YR1JVVa2l6-bLspjAiJ8ggE1ILQyMNQn7JRG3Kj7cRuNInVCghmfAs08xMeR08GDmRlNN8deRG_fpDqfpe4c22xEA1eZIis_F5-unAAO1MAAAECAQAEAgEDAQMCAAICAAABAgICAQEDAAMDAwEBAAAGAwECAgACAAcBAgECuAUnFAAHtiYFCQYCyAQHF-EEGwAIDMICAAEECwEIAgrcIBIJB9IDBRsEC2BtBSE",
        0,
        96,
        "PMrjQSB3NO5adAo4dhnjwXJSS_8Ya1HpT_L_O5e4nCMr3j_e4JTFfsxtMcaGl3e_wMw6PnylTDvr1ADfqhvkvlpLAKdLMcl50lEMZwlbi9K-ARcySzDLfeKMTbNWC5teWgQCCgYKBQIAAggFBAMFvQUeBggPZ3HnAQAQBgEtugIADwQDAQsHBwEGAgQKYFULCwIECgUACQYAAXCavAQNAgoRANEDJgnPAAIABAEBAAACAAACAQEAAQEDAwA",
        0,
        96,
        2,
        314,
        "Xmz4mtroWQRE0I0DVyDUBgFtUQUAMRpquc19Jl6LNvguqQK9brwAVSw3q5LkZXzZjtAAD8kmwS9nAQACAQEAAAEGAQAAAAEAAwABAAAAAgIAAgEAAAoBAQEGAAUBAQAABN_SBQ4GKcT8qABhB5hpAA",
        6,
        38414,
        1,
        -26737,
        5,
        26736,
        1,
        -28187,
        4,
        28186,
        "loY4xwDDPC4q3Mlt0BKuFGaTeIgAnWNqAPCmbgIFi3w",
        3,
        33771,
        0,
        96,
        "DRgASldNfXwAj84E",
        5,
        40719,
        "Q-k54KcfHUQAJS8qdluya-_ShES06E6rWAgOGXlgBQYV5gECAfgA96dgBgE",
        3,
        39197,
        1,
        -34010,
        6,
        34009,
        1,
        -24424,
        11,
        24423,
        "w4AAefI-VAAe4QD1b4oAiA7RmQCIeABj",
        8,
        40202,
        "6TtVlFow3RY",
        6,
        31809,
        "_VoA4qhZel8bgHkAYxDnG-sq",
        0,
        96,
        "OXyPZ2mujmAumTSXnwEuv-zGnyhfArs9mwH2bBnyGXkRSzZSeYNBQ5LEc78Auk2y8VUJpJZBlV_cNPqk5bjlo4ROrqzRRpAs0VCpMfte7S_lHiG2UZWUGuspVHeNK04AAQYCAQcGAAUBAwkDAgEJAgkC0QsEAhvFAgoDAgcBAQAGCwEEBAEBCNkJBhMCxQMABgQCBA0HCxewCQACAwACAQMCDw4HBAoIvQQB8AIABQEABAAAAQEBAQMAAQQ",
        0,
        96,
        "-cgVSLIPGd2cN4nIpEMFVLoQPqlPKGX1M1FJxfpbJLbkKB2elsDNkaqQuFkTW84gBzaayd6OPl0_9jEObiHWOsQ2RO6r5uvQFUFQ2aYtnYkFu26yzZofIghWbmQNG2gCAwEAAQIFAQIBCgUDAQECAAAAAwMB1AUCAAEEAgIDDc0IBQABBgUAGwy2LNQDAAECDQYBAAUCBgIDBgQOvxQCAA4FCXaTBAjEJQEOAALN_g0HBQUKBgYJuwyYfQk",
        0,
        96,
        "P3o9lsy-vQSC2x8Mhmwj8o4NK9wR8C1WrJRG6dRXWDCWWAsORqpMUpEIaRJbp4aSaazoxEhXYl-3j5wCNYdiSLPmgL1MqYHPhhQjK7FGibQHLDbMKrClDTbfTW8i_4YBAQhpdAMDCgd1mAhgVQUYAAUCFBi0Pc4HAQYEDQIHBADZHwfWCQYFAgATCb8OAiXNEhLZAgEAFwISAAAGCAUCvgIBAgoDAQMFBQoMAw0FAAQAtBQFBQkWCMoBAwo",
        0,
        96,
        "ST9qen43_CZyWYtou_kGuCsTezZuUcJlWv9hlXpsM3fXFcFRz0gpGwYFAiaBJzsOirn31hkEVZIVLDyKehbyICg6ehNCCCQi_6eQHaIGOWf3FxkCjlMT58I0c2qcsXEDCQMECwEDvgEAGwMY1gcGBA332wEHo2MBAxMIBAABEAIEAQEHsCAKGAW8p2sABgUBAgQKBgAHAggEAgHaAQQGEAsA7M4HCAkECATRHwIGFAAACrgCCwMHDAUBCQQ",
        0,
        96,
        "fKplSmggsMY0K_MH5hmrZj1IIMCMWnL5VvjKRsAxDsBJHZTt0M1xYLjSSSRLuFDvkb2hMoNkTm52_lZBplnDFHYNfN5_iQw-0EUR6gMR5lNgUcdhr_izR_czZ7QtFZALBLkCAg4DAgcHAQcECgO8EwICBAECBAABAQITDbkRNLkBDRAQEtACB5GdvC7RABgRAwYTuQMBAQEHBAcBBQUAAgCFfAcDAAQFAAkABQW5GwIDEQkIBgLJBgcNFuE",
        0,
        96,
        "y1Rx1gCHySvDp2Yidsp7Dtx-RduoexPaK5ICKzc6jeYn1zH14Jxxf11gDybiUwBBlqE9mJFgejHt2D1WcupJlBBBK53DwoHB82S5swfW7Cyd6LlHM__KbxueLHVSD3oBAegQAQMAIQIDvQMREgINvgUHAwICAgMACAEBBw0BAwcKA7kNBQUXBg63CwYACBYCAwEADAHHAgEBCwEBAwYODQAEC-YLCgQEvREHAwAOzTjIAAEWBAsABgAaB9A",
        0,
        96,
        "EZNnb5COiXcf0YWq3MkuW40r40zmdhciADQhUKsNgwHf9qI7pEj6J2ObZ9aGd99i1RKPA3LVIwVF72Q-xvCr_1CwEcIcPrzjNHgMZFXVZejX42c4G2c5Ri84_CwTN4XMAwASAAMFCAEMAQMKAQrsxwIBBwUDAwACAQMBAAcAAgMACQIBCAAB2wUGBAEDI84B7Q4dzwUBBQUDAQcFBwgRvwsEAAEAAgEEAgAGAgIJBAECBQILBrtGsgICARA",
        0,
        96,
        "dpMAUiv1bg-V0wkmowwAYXuLrNgHxGka-IboaZLC_lado6sAFN2vKReyMVXzTPxyQaKBA5H13fUAhW6rTWYNx3IVgg3wX9OQMSpplGbNwRfTKjAZ5bPzPdzTENB-LGwRAAMGDwG8GgbiBgIBAgAIAQEFAAkFAwYGBAgHvgQBAAQAAAcABwAKGMYsBMcBDwIAAwMCBwEHAQIDAQMKBwO2BAAADwIBAAQDAwQCAQAAAgABBAUFCAkAuhACCgE",
        0,
        96,
        "fE7lsItU32m8XX8eL8f-egdHgRAlAluI1aqH7eqd7I6LXXzlb5WeQ7Xc09WpCA0ZACPGSCMcxECqs1JaAMUcqF5qlfncAaXyMz4gNDskrogPjNMUPtFkwIw4Fr4PrnYXBAEIAbUABwIDAgEDAwAAAQECBQoFAwEBAAICBAEFBgmx_6peCAMBBAcDBQoACAABAwMCBbkADwkBDgAlwwwHAASEhQcAE7csBBa8DQoEAAAGCQjpCNwCBgwGCgI",
        0,
        96,
        "p2_KViv4oogdBtqaf6O-EOhy5RumG4kA7U3DAxNJ-OfUQw_Ed_araAJmRr3yNki3-sU6SzYVY4HpteTyfrIBaWwZSYFQt-0AdmoqpIj_wBUfryAZyhaV0Bi2aU9KOngODwJiWgwsBAABwiUlA68CAQsCCAABAQgFAAQBFQoBtQkAAwsFAgEBBAIOBQECBMABAwAIBAgSCAICBAAGAAoDy-cBCgMAAAcFCAEDCgYDCQIKsgABAQIAAgADAgE",
        0,
        96,
        "WhpWz8kPAC_GNpDvGPYZAEilWA9ZnEUUeEUt8z8nlA0v7iJKPqAZkKTJoW2bq8JUPJAULnbzu2dCZuHOocYoqIN7FCYx3iQq174vFvYfLFsAAAObaQMACAEECQEDAgAAAQABBwIAAAEAAwEFAAMDt_8CAgIBAAYCAQQGBQUGAAEFCgpjVhAAA_sKARAGH7ECAwAABgEEAgEBAAMCAgI",
        3,
        1,
        "uK_MxBd-QwKqRxXDbI17AQMAAQADAQIB",
        0,
        96,
        "PoMvJ83Qsk5dRHxfcH1BHyb7rJQjR0_5K2dVpSCoSz0POWQBQl8f8gUN3PcPdq7ZDgnuN22DSjMSRgSxzR09S-U7vDsBH2AnLVoThoBC9RdwDb6-iUb8UeK9rB6qVYEAAgQBAgEBBQYBB7cFBAYFAQICAQIBGQAMyQsUGrQAAAABAAAAAQMAAgABAgEBAQABAQEBAQMCAAIAAQMBAAICAwUBAAAAAgIAAwIBAQICAgABAQECAQgBBbSnbpI",
        0,
        96,
        "mJFG8fF0WHn5BNu3Rhono0pfYd2kKId4UouJkJxarBdPJmNsKNjGV1EVITBdD_bkAn83bEsiHgB-7Xw9QV4_yaT0wE__rAVHq2t1wNIm2cQ87M1DRx4d243dD_9nm1ACCgkHBwIABgkNBrcWBwYUyatuAQYUAwPbDCMGtgIAAQQAAQUBAAIAAAACCAIEBAAABAMCBAkBAQIAC8EcGMmkgQMF8AMAhILdAAUBAAEBAgECAQAAAgAKAgcCAAI",
        0,
        96,
        "5SyczxOJxuhS9Fe_rjdeHL90mZO1HARfrfB9O4aXozZMZkqDQkI3rD0velLROIXg0YhtlBiTJ2C56AJvZAHgjp_xfD98-Vf442cOddm_a2R_XwTYetIVDj_Jz-ElaoACAwQBBgIMAboABQIGAAEFAQIIAQwNArsCAQQGAAcDAAkDAwAAAAIDBAEBAgABBAEDAwMCAgUCuAkNAwEBFAMEAQAMCbMUBRMJBggBzwgEiF4CAgUAAgQADQADAQQ",
        0,
        96,
        "VhvyOvGDy4-k7TP2PkA7QiFjWQHQXUKQGIUIyyZvhC1TaP6K985K9BjyQJks2FNTAT5An5TyMQ3sif8IS5EPspuEpQMO419AhloKKjjgPAfZZhboJdynesTFIhRk24AAAQkHvQQZAg0BAnyTxwMCAwEAAQUBAQICBAEBAgABBAAAAQUAAQEACAABBAYAAAIFA7UNCwYPAg0CA8sCByAMCNvoBQcGHQAGCLqndwgb9Qm-BAIBAQECAQEAAgM",
        0,
        96,
        "DT08kxlBwFCp5Be1AY6OqnM6XpaSztUctDyKB15JD6sZ36cJQOgpItEbAC0pB408RrmpmlZOEYhEgZfLd-OlIpepJVzjNau97xqtoMYO-COzbv5hwpbnrVdGnHShH2IAAQEBAAUBAQECAgEBAQACAQIBAAIBAAEBAgIBAAEDAgEEAQABAQAEAAAAAQEBAQG4BQECABICAgMADAPaAgABBQMBAQECAAYDAQQCBAEBAQEFAAcCBQHJJgcDywA",
        0,
        96,
        "afU9ymwo02M7qzmO9Wk3h2GbWC6LHJTYkxX-tA4xeXESezUnxVeKzjjIzwJ3cyR53zpffR-IxSdNggKl4B45SF-ZpJeDc7eTNirUGpS0ESM0BqDv1VNrckGiXyG3vV0XDQbo8x0KAMUAAgIBDwQYCg65BAMDAQIAAAIBAQUBAAEADAQCBgUABQEAAAIAywQEAQIHAgMDCgwEAwoAtwAABQYBBgQBCwQEBAQAAgIAAgMEAWqWygIABfsBAw0",
        0,
        96,
        "cn4ZDpRGyYAxZTWOJY0LxsIoR2PsU1rDIYVN9VOsqAmGnDPLICLcUfnBZhEuUEX484TLxkoBX8nweHMs3uG0p9IL6BFZxz3gK0djPmwsAlIEutjd8BmrP_cZG1dAAfl0AwUNCMQFpp3W4gECBAUCBhAQAQMCAgwAAwQAuwQBAQIBAgcEIwIFBAO8AQcDAg8fAQEDyiYDB8AHAQEIEA0SwwoQK7ELBwYFDiS2AQMGBAUHCwoUAbwPAQoRAxc",
        0,
        96,
        "-1BiakTbemXc_DkJ-z1ZYkMAjeCJSymn6fcIAGpeFYA9VCrhz9jn9WplOqW8Cg7xxzgVLLwAi_mcGkT-pfcOrBGXsdr7OHzsNaL2-YGZ40F3j2RPsMIYAdBqFR4BsAIBCAcDBgkOeZjOmgCEBQIAAQlrVqoAXwMFAwIAAZNwAQMDAQQBAwF_hnqQcJIGBWOgvggGCgcDEQ8CBLIQAQgXzwgHEhkA0SvJAgUDCgrwDOj9AQ",
        3,
        43557,
        "gv9ZoA",
        0,
        96,
        "g9v9JjBgboE98wUdKJH5cgGNewWAiQABDABqoA",
        3,
        24686,
        "puNUmZl3AB7N9R14VEmB0CaU2WeYAL_qVatJN84EYR59TFYiOS8RvrofJd9tsphntZFOq14IB5MAfAkNbpcKvAIBAQGeZZsAagCWcAMAAQAAAop3AQCIeACIfwCBggJ8hXuPBg",
        3,
        27320,
        "Wz9akmej",
        3,
        23717,
        "hf8ZEe4AD_tgDYx4iACcvg",
        3,
        42484,
        "09Hoof9FW2eSdwEDDgA",
        0,
        96,
        "phQpl0biGYdeAKFeAAy4OnNt6jSJukIKmEATII6QPK1SJfOFRBsAQG5t4pZpZpkAjeeKUtgReVw_dOJLLiSzHY4Z7Uv7BFr8g3i76JX19KaHV6yzyLoZEIuoZEKyWPmcBQTIk3gTdQBfoQBkApptAAMAAwACAQABAAEAAoZ7hXsCBAR7AIkIBWqaZp5iAFUCqVkBEwYDBAQDCAMBc48CAQFtmWeeAbYBAAEDAQABAwABAQEFmWgEAAECBAM",
        0,
        96,
        "z9ylKoqbjdRDN8BEsHC5uUmr9DWE-ywmWlDTN4bRv8IAOvOeoi1CDgVeYkVpGGpRASw8SK3h4t6PeY7gIKHVZoMnVWBXKWoAKRM1_WhDCtYA5DQ-fGq_HeKIdz5kXHABAggMAxIDvRAHAB_cBgIEBAjLBwwQAQEJEQYD1QYGAAcFAQPQAQANAQQGAQAEBQICAAIJCgLO-QYCBQfdChEM4gQAFgKEAFcBBwEAAAKeAGQFAgAAlW2TcY94A4U",
        0,
        96,
        "iCaXFqFvUSyRnjhpvNErs0GqBYsf2-kv_8Ev_olS9tpO3c3FA0bEkECJSeXJwiSznQInk0tQ9WdxZjuogY1AJ0y2zUmIY4St9JpiAOyQhUP9LNmKSIYzjEvx-I6fmnoABAACAXiOAgIFaZcJyAoCEQsGwAEBAQUBAwMDCAQBAAMDAQALAwEKBQBmVQEBAQIAAAgAAQUABA0BAQIDAAAEAgMDAQkBAAEFAAC8DQYBAgkJFgi2q3EBBAIPAgM",
        0,
        96,
        "S0lcCB4WXvk5fltBMf6Q9yj-ZBa0kLM4HZ8OF3mvwxplm_XC7IHT7vuUkpvGLAdmH5wEGKPTSlfYH_u86VJ1gyMdgFdcZ3nQKtYAQOE-KAC6c9C-CwXulwBWbaJtkpAGAAHuFrMjJbsCAQMAAAMAAQUBAgkBAQAEAQEOBgcBaZ0CBcomBb0BAAMEAgECBQUIBAIJAwQAAQIBAQIFBwSzAQIAqFwABgADAAACAAEAAgICkm4AknAAAwGMdYs",
        0,
        96,
        "4VQAlI_Um4R7AN1QOZzCQhFCEQfzO85_pGEAN8gAtSggAGwpzZsAjUI8Is8_d28EAIZ7AYR9gwCEBAMEAgAABAACAAABAAJmAF-hchUAeQBYCAOdAHYEDQ1smQM",
        4,
        25672,
        "f44NSyROw8jdbwbBMKfFy0FCgvrnDK1L6_A-o3zlm3Lv7Bi_y1HFuiprZ1iA4g4NCnJeCQEKHwgEuAYZGBEBAcsJJMEQIByyAQEKBgADBQIKAggDAwIBAg",
        0,
        96,
        "cDrgWCTSAFiw9hIoP8WLBr0AAaoAYACgZAIAAQ",
        4,
        39358,
        "Pqb-i1wXFeolJlBcb5UA1PXTYQAJF94ASpL_AS8dnwZBbHzPIhrJT7egfwB6yrqi-WN7CXoADFkjeuu8lXcIQfCdTmeyAB7hWHOh3nIBhnwAhICAhwAAAgF2AJMABGkAnwFgAHcGCQAADMMABAGmWwIDAgQAD4sAhAZ2jQRvngBiAFUBAAkNCSIDBrUKAQAHmQCBf4oJxQI",
        0,
        96,
        3,
        42674,
        "zZvraRRlbSA1UAYEBuSCzdQXcL0LadnkPe6xJNgEj53B7nxTO3yHz75zsf51sOFjshmvWHULpSvOSBOGM3yaK1CwViWjyINoMgazVTpUxtBmB6LhtnA6DTWYyk4ECSfMBAIFAAIAAAUBDQIBAgEBAwUDAQICAAUCCrkDBA8BCgACCwUPBQe-DQMEB-YKCQwBDA64AAUFAAABAwIAAQQDAQMAAQQDh3oBBgIFAAACAQEAAAMFBAQ",
        0,
        96,
        "nPA7XoecAuxVqZWpo5_fZ0EC3mE9TCwG401PxB-_-KiWa75Qkvp8sRFdn2NT15GeFZCDJtbglRx-zzaIyM0x8KCbr56ZfH2KDm9ncTY4tA_UHPYa46dMhb-U4qtIqJa7AwMEBwUBAAYAAg4KBAMQANMJDwm8AAIDBQUEBQIBAgIEAQIGAgUBAQEFAgICAAYJswIGAQkBCQSHfQQBAQIBBAgBAQABAQABA7wAAQEAAQAGAAEDAAICAgYDAQM",
        0,
        96,
        "TtEPBxgg2T4hGMjezwr1U44Iz14QsugibcAKZfW16V3YoIDeeHxPxtT7ipMXrhjSetalbEmJQ3QENFepAYVpINncfyc2Pr-C7G48ICsGfHFAz7i657OOHI2NZVPlT3EDAQAAAQUAAAADDAUAAwABAQICAAG5EAALCQQBAtYJAhEBDBsEA8UBI8cAAAIABAUCAwAAAQEDAgAAAQABAgEBAQEAAQACAAMAAgIBAQEAAgEFCAACBQAAAQABBAA",
        0,
        96,
        "XKULJ1rqp_gBbEPeL42-oOxC-ktI1jahDv2Dd4TdiOFWPiIbV7j-I385JRdY-H1Ef48bA4RAdAFHZCsWc6ivatnnnkx1V5kP6TerD5SxR4ZDCW8GEbppA1T_E1mUOZcBB7MAAwMGAQEDBQcKAgYEAwIEAwUAAQEHsAIAAQQJAAQBAQEAAAEBAAEGAAIAAQIDAgAAAQACAAEBAgUBBAADAQIAAQUABskXEQbIAfcPEd0LBAEBBwUHBgMAAQM",
        0,
        96,
        "KgpImTf_lcCDPtATP8qC5qX9lVBJRPuC0784vUkXQikopsS1KXV8u19J6hmo_RwD8YsoqyQ2xAEmC13jHDtVH2JzPv5TVTMBK8RThq9dj9U4I-9v8O0ztYplkL5Cno4ABQG7CAYBBRzPAQABCSfUAAEEAgIBCAEAAQQBAQEBAwIHAQAABQQEAAMBAQEBAAMF4QLTAgAGBAEKBAMBAQIEBQ4IAAYD6ssAOgnCF_8DGNQJBfwOBQAJBgcCwQU",
        0,
        96,
        "q4QPlikFZ7-4kSIVrv05kbg_Iw3BiF_wqRlgc28HubOBJB0cIo_MoLnyJgEhLeigixuaOLldJzxsWiIT3TNnopYZxIF6tQ-TfGz43k80d_cqqBBJ_OEgsXXn-V-FUVQDAAgEAAEBAAEBAAQBAAMIAQEABAMBAAEABQNvlAAD5gQABALVAAMLAQIAAgECAgEFAQABAAEBAAIFAAMEAwICAgEBAwMAAbgEBgEECgwBBAEHBQYBAtYCkl4YDhI",
        0,
        96,
        "9s_uPJGPg4apFY9-MkJmzmNKgKPa9AFDqk_qRf42wTHpTW8v5QFvcpI77KUGRgC-1bXeAKCxLLgDchdTuwqjj8MprSlrKvZt4wpxpR985fg6zyeAN4SOJkSlLZRqYJMDyQIO3wEBAwIIAA4ADQN-lQAC0wETAxkBC8ULAgMABgIC_gINAgcFALkJCQMW0wMFCQAABBURAMUAAgMFBAECBAEAAAMFAQQDBAcBAQHMBwQABAQVBQYCDADAFhQ",
        0,
        96,
        "rBf2AZfG4lTlQpy4HrImU-lV_lsjY1SQs-cDMJnqm4o9K2Zv-T-kMfmTMurjK2ot55NMpzwfn4EmFEhbn1dg2jfgcN9V4ICDhEMJhYQpQruVWfAFRy91SGFoq-9WxozFCAcmyqlZCgUBAAIBCQgLDQgAuAUCBAQHCAEGBwgDBwICAQQBAboDAQoFCw4SAAW8DBABCAIFAA4AzgEFBQ8DAhMCA88IBxMDBw0EX1gUBwEPDQYACrgAAg0BAAY",
        0,
        96,
        "EkfaXJM2owzDOojhXHP_OALcKCIUDRvpKPf_3XpWOXeartze3DK0XSr9Z-ubIOplaaVMThDvbaXYVBQ4UHMHgUBa1gNKAJxWd2SVlBqDFxQZA7YzrWiatVtqGTwATWkAAQYBBwEAAAEGAgABAgcBBAAAvgcbBhAC0gQIKcMFAwUBAxoCBQ3S7A0K8QoBBgABBAgDCQIGAwICAAACAAADBAKyJwQBAQADBgoAAALWAwvdFjezDg0bAQDYIQM",
        0,
        96,
        "BdBi-gH6WFV5q-a15dWSgU_bWjA3I5u_9IUFLiYI-RUfbLgufTNyhbRyrOme9H0nvFjOM64ssvLvogu1nkcfTLnqzZlv9kpigl8e3wpwK04m8DeEVqnfiHHjLTIV3o3GAQIEAhQPAQEADAQJA7P-BQ0O7vMBBQcCAggEAQQEAAEEAAMAAgIFCQcDBrMARvHFGQjgDAwFAQcEGQL08gHl7wYBAwEHAgAFAhkUAwC3AwICo2iYagIBCAAFABY",
        0,
        96,
        "OBi0X-FRswlUDdnUwHZlNGyp2I3Ze12TZeKjOfUqOul_La8F8ekAUsLc7HJJwQ7uUBaO1XYeqOvFsqrVOD7eVOh5GjIbXIrkrZUiTHxqW-0J_UI1LTsMHTzImsX8apTAAgEIAgoFAA0NzyjiFAkMzAwF8gMQjIvMAgYHAQoBAA8FAgsDCGJqC_UB7AMDM9cHknsGAhPIERgIBwi4CQAJLgvGESPCAwMFAgADBQEFAgQHAwsLugUQCwIYAwM",
        0,
        96,
        "KkCBXhyakcBD48ywGW8VzyBqrmWwj_EFfyAAY19rnLMIPFxHyvVMfid4NoJL0ey8BwF2cwj_EoQVo7DahEqAq1CuglDahPjeEpOzbigz9ADth-zo_8Xo34X_EE38fpa7AhDsBgsFBwEFAAgPA9MQARHg7gESEAkCAhEHA_LLBwkdBsoHAwABBhsFEAG5BAAAAQADBwICAAGXcgEIAwgBAQIABAEHAgYDwwgACgKIVQMNAgYDBQUFDwQMAAI",
        0,
        96,
        "wV0zo1JdBc0uBvv808L2AogG_5UoureesezOSVBouGeCoSHuWY_N9rum18OfHZUkY2XKgHY6mqAAvYKe0bgtjKomMPkijTXaAY6_CRG_L4dFZuT3EFpE1dNEqAhijlQm7yECDAHGAxMBEggGvQwADQcCAAYHF7VCvgEEBgUIBggPBAUEBwW8AysFEr4FAAUHAwABDwAWAAEBuz3CAwABABUDEAUQBAi2ACIQDwABuAEKAQMDAgUBBAIRAQI",
        0,
        96,
        2,
        30685,
        "BZ-vXd_GDkkUrv-r1emOdJpqygV53WHW9wReZZw3LukJTUG5S7vVgEOEVnRirP2qav1qHzHRYo-_2DREKiP1HsATGrfXZiXhIsvAyhNz6b5AOn8LAZosYHebzHmYtgIEAwICAAYIBAMXAgEABgkBuBboDgkcBcYGAh0eBgIAAL0CLgTXCQkb3SsEvxkbCrgNAwIFBgQDAAAEAAYAAQQGcpIGBsMfDhDC9QQGAwcKBQ8AAg8GtgMBBQ",
        0,
        96,
        "Yl8LNkpe4lZ_4Fe-ppkABMXoiIZLpfBk28JD6VgkgjdxDhHBXIN9ZYahm0sIc3JUNIWyyG1TwsTEU44QFALyQVNka0Rg4rTnRgACutw0tFNFdFatLHOSLtp1eDQwCV8NAgIAAAECAQ8EAQgAAwa4DgEBBR8JAwa3AAYEAAEDAwMABAAFAgABAAEAAAECAgAAAgMDAgICAgACAAEEAQcFAMgCL8kMBwEGJ8QBG9kLDQABAw0JBBO2AQcPBgU",
        0,
        96,
        "jTDyPYHPZsuW6DaOAK_MYbVV1Cc3hQPtxUtKV3vkuxWVbAKIJVtbpKg5G_YAYBudaZjpT-o5ZSoE-Ts1a64cjtcxYm6cmFG_wfn_U3Wf0xu-7iPUmOmX1uo8Q9XtOHkACQEHAQELY2oBEwAC1AcEAgMCAwj7AgYDAwkTCgLRAQUZCbwNAQEAAQAFAAMDAgABAgMCBQEHBAkGCLUDCAEBAAEFAQMDAgEDCwMCAwQCxiHoDyrAAgUKAAECBQA",
        0,
        96,
        "O3jA12FpgHMtTDt5TLAodifVF3BpNYprtGJ0H_7cxeYXTyeXYzCavakroFIokJoA_OmpTq4RLcHYQw10PC11jQ4JHAjxN8yXMs0Hvc5hHhwCjP6YLIeyHwDs_1ixvXIOEQm1AQMBAAEACQEICgIdwgAGABkAABQF3B_QEQsTzwIW9AAEAwsZBQ-xFQwFEdorErQAAhoTHsgFBQXfCCEN4QAA6QwNEgPOAQQBAAMCAwMAAQQACwAAAQcBBQs"
      ],
      "iso-2022-jp-katakana": [12290, 9, 0, -13, 249, -10, -82, 1, 1, 1, 1, 57, 1, 1, -37, 56, -91, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 3, -89, 0],
      "gb18030-ranges": [0, 128, 36, 37, 2, 4, 7, 9, 5, 6, 31, 32, 8, 10, 6, 9, 1, 3, 4, 6, 3, 4, 1, 3, 1, 2, 4, 5, 17, 18, 7, 8, 15, 16, 24, 25, 3, 4, 4, 5, 29, 30, 98, 99, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 28, 29, 87, 88, 15, 16, 101, 102, 1, 4, 13, 14, 183, 200, 1, 8, 7, 24, 1, 8, 55, 56, 14, 78, 1, 2, 7102, 7103, 2, 6, 1, 3, 2, 4, 7, 9, 9, 10, 1, 3, 1, 2, 5, 6, 112, 113, 86, 87, 1, 2, 3, 4, 12, 13, 10, 11, 62, 74, 4, 14, 22, 26, 2, 6, 110, 111, 6, 7, 1, 2, 3, 4, 4, 5, 2, 6, 2, 3, 1, 2, 1, 6, 2, 3, 5, 9, 5, 6, 10, 11, 3, 4, 5, 6, 13, 15, 2, 6, 6, 8, 37, 38, 3, 4, 11, 12, 25, 26, 82, 83, 333, 343, 10, 50, 100, 176, 4, 40, 13, 28, 3, 6, 10, 12, 16, 18, 8, 10, 8, 10, 3, 4, 2, 4, 18, 22, 31, 33, 2, 3, 54, 55, 1, 2, 2110, 2111, 2, 3, 3, 4, 2, 4, 10, 11, 15, 16, 2, 3, 3, 4, 4, 5, 2, 4, 3, 4, 14, 15, 293, 305, 4, 8, 1, 20, 5, 7, 2, 11, 20, 21, 2, 85, 7, 11, 2, 88, 5, 8, 6, 43, 246, 256, 7, 8, 113, 114, 234, 236, 12, 15, 2, 3, 34, 35, 9, 10, 2, 4, 2, 3, 113, 114, 43, 44, 298, 299, 111, 112, 11, 12, 765, 766, 85, 86, 96, 98, 14, 15, 147, 148, 218, 219, 287, 288, 113, 114, 885, 886, 264, 265, 471, 472, 116, 117, 4, 5, 43, 44, 248, 249, 373, 374, 20, 21, 193, 194, 5, 6, 82, 83, 16, 17, 441, 442, 50, 51, 2, 3, 4, 6, 1, 3, 20, 21, 3, 4, 22, 24, 703, 704, 39, 44, 111, 118, 148, 149, 81, 20983, 14426, 18374, 1, 92, 1, 31, 13, 46, 1, 4, 5, 6, 7, 8, 4, 6, 4, 6, 8, 9, 7, 8, 16, 18, 14, 15, 4295, 4296, 76, 77, 27, 28, 81, 82, 9, 10, 26, 30, 1, 2, 1, 3, 3, 4, 6, 9, 1, 3, 2, 5, 1030, 1032, 1, 19, 4, 14, 1, 5, 1, 15, 1, 5, 149, 243, 129, 135, 149606, 26],
      gb18030: [
        1,
        19970,
        3,
        1,
        1,
        8,
        -2,
        1,
        4,
        3,
        7,
        -1,
        -2,
        -2,
        2,
        4,
        -1,
        -1,
        -1,
        -1,
        1,
        4,
        3,
        3,
        -1,
        -1,
        -3,
        1,
        6,
        -3,
        -1,
        2,
        2,
        4,
        6,
        2,
        1,
        6,
        1,
        -2,
        10,
        1,
        7,
        1,
        -1,
        -2,
        1,
        5,
        2,
        5,
        -1,
        3,
        2,
        1,
        4,
        1,
        6,
        3,
        4,
        -2,
        4,
        1,
        3,
        2,
        1,
        9,
        -3,
        2,
        2,
        -1,
        3,
        7,
        -3,
        -1,
        2,
        3,
        -1,
        3,
        3,
        -1,
        -2,
        3,
        3,
        -1,
        -1,
        -1,
        7,
        1,
        2,
        2,
        5,
        5,
        2,
        5,
        -3,
        -1,
        2,
        4,
        3,
        2,
        -2,
        -1,
        -1,
        -1,
        -1,
        -1,
        5,
        2,
        2,
        1,
        6,
        1,
        1,
        5,
        -1,
        -1,
        2,
        10,
        -3,
        -1,
        2,
        1,
        2,
        1,
        2,
        2,
        -2,
        4,
        1,
        -2,
        3,
        2,
        3,
        2,
        -2,
        -1,
        -1,
        -1,
        2,
        1,
        2,
        1,
        3,
        1,
        -1,
        2,
        1,
        2,
        1,
        -1,
        1,
        6,
        -1,
        5,
        2,
        9,
        1,
        3,
        1,
        4,
        3,
        3,
        1,
        5,
        4,
        -2,
        -1,
        1,
        4,
        -1,
        2,
        1,
        -1,
        2,
        3,
        -3,
        -1,
        4,
        1,
        -1,
        3,
        1,
        13,
        1,
        -2,
        2,
        1,
        -1,
        3,
        1,
        -3,
        2,
        1,
        -1,
        3,
        1,
        -2,
        -3,
        11,
        3,
        -1,
        -1,
        4,
        1,
        3,
        1,
        3,
        2,
        -1,
        5,
        2,
        4,
        1,
        -1,
        8,
        1,
        6,
        1,
        9,
        1,
        3,
        2,
        2,
        1,
        4,
        3,
        2,
        1,
        4,
        1,
        21,
        1,
        -1,
        -1,
        2,
        3,
        5,
        1,
        7,
        1,
        19,
        2,
        6,
        1,
        3,
        1,
        11,
        1,
        4,
        2,
        4,
        3,
        -1,
        5,
        1,
        10,
        1,
        3,
        2,
        6,
        1,
        14,
        1,
        29,
        1,
        -3,
        1,
        4,
        -2,
        -1,
        3,
        1,
        2,
        1,
        3,
        3,
        -1,
        5,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        1,
        4,
        -2,
        1,
        7,
        2,
        3,
        2,
        3,
        2,
        1,
        2,
        2,
        4,
        2,
        2,
        1,
        -3,
        -1,
        3,
        2,
        -1,
        -1,
        5,
        2,
        2,
        2,
        1,
        5,
        3,
        3,
        2,
        3,
        3,
        1,
        -1,
        -2,
        -1,
        2,
        2,
        -1,
        9,
        1,
        -1,
        2,
        1,
        2,
        2,
        6,
        1,
        -1,
        -1,
        2,
        2,
        -1,
        -2,
        1,
        6,
        2,
        5,
        -3,
        2,
        1,
        2,
        2,
        3,
        2,
        1,
        6,
        2,
        1,
        3,
        1,
        3,
        1,
        -2,
        -1,
        -2,
        2,
        1,
        2,
        1,
        1,
        6,
        -1,
        6,
        5,
        -1,
        2,
        2,
        2,
        2,
        -1,
        5,
        1,
        -1,
        2,
        1,
        3,
        1,
        -1,
        -1,
        4,
        2,
        2,
        1,
        10,
        1,
        -1,
        -1,
        5,
        2,
        7,
        1,
        2,
        1,
        7,
        1,
        -1,
        4,
        7,
        3,
        6,
        10,
        3,
        3,
        2,
        3,
        1,
        -1,
        -1,
        4,
        1,
        -1,
        3,
        1,
        -1,
        6,
        1,
        4,
        1,
        11,
        1,
        8,
        1,
        3,
        2,
        4,
        3,
        -2,
        4,
        1,
        -1,
        4,
        2,
        -3,
        2,
        2,
        2,
        1,
        -2,
        2,
        1,
        3,
        1,
        3,
        1,
        10,
        1,
        2,
        3,
        -2,
        -1,
        -1,
        -1,
        3,
        4,
        -2,
        -3,
        2,
        3,
        -1,
        -1,
        1,
        7,
        -2,
        -1,
        2,
        1,
        1,
        4,
        -3,
        -2,
        4,
        1,
        2,
        1,
        -1,
        2,
        3,
        -1,
        7,
        3,
        2,
        1,
        -1,
        2,
        1,
        -1,
        2,
        1,
        -2,
        -2,
        4,
        2,
        7,
        1,
        4,
        1,
        3,
        1,
        -1,
        5,
        2,
        3,
        6,
        2,
        1,
        -1,
        1,
        4,
        3,
        1,
        2,
        2,
        1,
        4,
        1,
        12,
        1,
        5,
        3,
        3,
        -1,
        -2,
        -1,
        -3,
        1,
        8,
        3,
        3,
        -1,
        1,
        5,
        2,
        1,
        1,
        4,
        1,
        5,
        -2,
        2,
        2,
        -2,
        -2,
        -1,
        2,
        1,
        2,
        1,
        -1,
        -1,
        4,
        2,
        -1,
        1,
        8,
        5,
        2,
        -1,
        -1,
        -1,
        8,
        1,
        -3,
        2,
        4,
        2,
        3,
        -1,
        -1,
        -1,
        4,
        1,
        -2,
        -3,
        -1,
        2,
        3,
        -3,
        5,
        1,
        -2,
        1,
        8,
        -1,
        -1,
        3,
        2,
        2,
        1,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        4,
        1,
        10,
        -1,
        -2,
        5,
        4,
        2,
        6,
        3,
        2,
        6,
        2,
        -1,
        -2,
        -1,
        4,
        1,
        -2,
        5,
        1,
        2,
        3,
        6,
        1,
        4,
        1,
        -1,
        2,
        3,
        2,
        1,
        -1,
        -1,
        1,
        4,
        3,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        -2,
        2,
        1,
        5,
        2,
        4,
        1,
        5,
        2,
        4,
        1,
        2,
        1,
        2,
        4,
        -1,
        6,
        3,
        2,
        4,
        -2,
        -1,
        2,
        5,
        3,
        5,
        -1,
        2,
        1,
        3,
        1,
        2,
        2,
        -2,
        7,
        1,
        9,
        1,
        -1,
        -1,
        -1,
        -1,
        -1,
        -1,
        5,
        2,
        3,
        2,
        2,
        1,
        3,
        2,
        1,
        4,
        5,
        1,
        -2,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        3,
        2,
        1,
        -2,
        -1,
        5,
        1,
        -2,
        6,
        2,
        2,
        2,
        -1,
        8,
        2,
        2,
        1,
        2,
        1,
        3,
        2,
        2,
        2,
        4,
        1,
        3,
        2,
        -2,
        -1,
        2,
        1,
        -1,
        3,
        1,
        12,
        1,
        5,
        3,
        2,
        1,
        2,
        3,
        5,
        1,
        -1,
        3,
        1,
        4,
        5,
        4,
        1,
        4,
        1,
        8,
        2,
        7,
        2,
        3,
        2,
        15,
        1,
        11,
        1,
        7,
        1,
        4,
        1,
        13,
        1,
        9,
        1,
        2,
        1,
        2,
        1,
        -2,
        1,
        6,
        6,
        1,
        -1,
        2,
        1,
        2,
        2,
        3,
        2,
        2,
        2,
        3,
        3,
        -2,
        -1,
        17,
        3,
        2,
        1,
        3,
        1,
        4,
        1,
        -3,
        2,
        5,
        5,
        1,
        2,
        3,
        -1,
        -1,
        4,
        1,
        2,
        1,
        -1,
        5,
        6,
        2,
        1,
        2,
        8,
        -1,
        -1,
        1,
        4,
        -1,
        3,
        1,
        2,
        1,
        3,
        2,
        5,
        2,
        4,
        5,
        5,
        2,
        7,
        2,
        4,
        1,
        1,
        5,
        -2,
        -1,
        -1,
        3,
        2,
        -1,
        3,
        1,
        9,
        1,
        7,
        2,
        2,
        1,
        2,
        2,
        -1,
        2,
        2,
        2,
        3,
        -1,
        3,
        2,
        8,
        1,
        -1,
        4,
        1,
        3,
        1,
        2,
        3,
        2,
        1,
        -1,
        3,
        1,
        3,
        2,
        -1,
        3,
        1,
        3,
        1,
        3,
        1,
        4,
        1,
        -1,
        2,
        2,
        5,
        1,
        5,
        1,
        4,
        1,
        14,
        1,
        7,
        1,
        3,
        2,
        2,
        1,
        3,
        1,
        5,
        1,
        6,
        1,
        5,
        1,
        17,
        2,
        -1,
        -2,
        -1,
        3,
        1,
        8,
        1,
        5,
        2,
        3,
        2,
        8,
        2,
        18,
        2,
        4,
        1,
        3,
        1,
        11,
        1,
        3,
        1,
        14,
        1,
        6,
        1,
        -2,
        -1,
        2,
        1,
        2,
        1,
        2,
        1,
        8,
        1,
        -1,
        2,
        1,
        5,
        1,
        -1,
        4,
        1,
        2,
        3,
        -2,
        2,
        1,
        4,
        1,
        -2,
        -1,
        -3,
        -3,
        2,
        1,
        2,
        1,
        1,
        4,
        4,
        1,
        -2,
        2,
        1,
        -3,
        2,
        1,
        -2,
        2,
        1,
        1,
        5,
        5,
        1,
        -1,
        2,
        1,
        13,
        1,
        -2,
        -1,
        3,
        2,
        3,
        1,
        1,
        4,
        -3,
        2,
        1,
        4,
        1,
        2,
        2,
        -2,
        4,
        1,
        4,
        1,
        2,
        3,
        2,
        4,
        2,
        2,
        6,
        1,
        -1,
        2,
        1,
        7,
        1,
        3,
        1,
        4,
        2,
        2,
        5,
        -2,
        -1,
        5,
        2,
        -1,
        2,
        1,
        3,
        1,
        12,
        1,
        -1,
        3,
        1,
        -1,
        -1,
        2,
        7,
        4,
        1,
        -1,
        4,
        1,
        3,
        1,
        2,
        1,
        2,
        2,
        -1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        5,
        1,
        3,
        1,
        5,
        1,
        2,
        1,
        10,
        2,
        4,
        1,
        7,
        1,
        4,
        1,
        2,
        1,
        9,
        1,
        2,
        4,
        4,
        1,
        18,
        1,
        7,
        1,
        14,
        2,
        7,
        1,
        -2,
        2,
        1,
        5,
        1,
        2,
        1,
        6,
        2,
        2,
        1,
        5,
        1,
        -1,
        -1,
        -1,
        3,
        1,
        3,
        1,
        -2,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        23,
        1,
        12,
        1,
        26,
        2,
        -1,
        2,
        1,
        8,
        1,
        15,
        1,
        -2,
        -3,
        1,
        7,
        2,
        1,
        2,
        5,
        -2,
        3,
        1,
        -2,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        -2,
        -3,
        -3,
        2,
        2,
        3,
        1,
        -1,
        -1,
        1,
        8,
        3,
        7,
        4,
        2,
        2,
        1,
        1,
        4,
        3,
        2,
        2,
        3,
        -1,
        4,
        4,
        3,
        1,
        -1,
        9,
        2,
        -3,
        2,
        1,
        2,
        2,
        5,
        1,
        -1,
        7,
        1,
        2,
        5,
        -1,
        2,
        1,
        -1,
        2,
        1,
        4,
        2,
        -1,
        2,
        1,
        -3,
        -1,
        -1,
        4,
        2,
        -1,
        -2,
        4,
        1,
        4,
        1,
        2,
        1,
        3,
        1,
        2,
        11,
        2,
        1,
        2,
        4,
        3,
        4,
        3,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        7,
        2,
        -2,
        7,
        1,
        4,
        2,
        -1,
        5,
        2,
        3,
        1,
        2,
        2,
        2,
        2,
        -1,
        5,
        7,
        5,
        2,
        -1,
        3,
        3,
        -1,
        -1,
        -1,
        4,
        2,
        -1,
        -1,
        2,
        1,
        6,
        1,
        6,
        1,
        6,
        1,
        7,
        1,
        2,
        1,
        -3,
        -1,
        2,
        1,
        2,
        1,
        10,
        1,
        6,
        1,
        2,
        2,
        6,
        2,
        5,
        1,
        -1,
        4,
        1,
        2,
        1,
        5,
        1,
        -1,
        -2,
        3,
        1,
        5,
        2,
        8,
        1,
        8,
        2,
        2,
        1,
        11,
        3,
        2,
        1,
        -1,
        11,
        1,
        -1,
        2,
        2,
        4,
        1,
        13,
        1,
        22,
        1,
        3,
        1,
        25,
        1,
        13,
        1,
        7,
        1,
        13,
        1,
        -1,
        2,
        2,
        2,
        2,
        1,
        5,
        2,
        1,
        -2,
        2,
        4,
        5,
        1,
        2,
        2,
        -3,
        -2,
        3,
        1,
        2,
        1,
        2,
        3,
        -3,
        8,
        6,
        5,
        2,
        2,
        2,
        5,
        1,
        2,
        2,
        4,
        3,
        -1,
        6,
        2,
        7,
        1,
        5,
        2,
        2,
        1,
        2,
        1,
        15,
        2,
        -3,
        -1,
        -1,
        1,
        4,
        3,
        2,
        -1,
        2,
        2,
        3,
        2,
        -3,
        1,
        5,
        -2,
        -1,
        4,
        3,
        5,
        3,
        5,
        1,
        -1,
        4,
        5,
        10,
        1,
        6,
        2,
        2,
        3,
        4,
        1,
        12,
        1,
        -1,
        9,
        1,
        -1,
        2,
        2,
        3,
        1,
        3,
        7,
        -1,
        3,
        2,
        -1,
        -1,
        -1,
        -1,
        2,
        2,
        3,
        1,
        4,
        2,
        -3,
        2,
        2,
        -1,
        -1,
        7,
        1,
        -2,
        3,
        1,
        15,
        1,
        -1,
        -2,
        4,
        4,
        3,
        1,
        -2,
        -1,
        2,
        1,
        -2,
        2,
        2,
        -2,
        3,
        1,
        -1,
        -1,
        3,
        2,
        -3,
        -2,
        3,
        6,
        -1,
        2,
        1,
        -1,
        2,
        3,
        4,
        1,
        6,
        1,
        -1,
        2,
        1,
        6,
        2,
        -1,
        4,
        1,
        5,
        2,
        2,
        4,
        2,
        1,
        -2,
        3,
        4,
        3,
        4,
        2,
        1,
        2,
        2,
        2,
        1,
        2,
        1,
        -2,
        2,
        2,
        3,
        1,
        2,
        1,
        2,
        1,
        -1,
        3,
        10,
        2,
        1,
        2,
        3,
        -1,
        2,
        3,
        -1,
        2,
        3,
        3,
        2,
        3,
        7,
        5,
        1,
        5,
        1,
        2,
        2,
        -1,
        7,
        3,
        -1,
        2,
        1,
        -1,
        2,
        1,
        3,
        1,
        2,
        2,
        4,
        1,
        2,
        3,
        1,
        7,
        2,
        2,
        2,
        1,
        -1,
        1,
        6,
        3,
        1,
        4,
        2,
        2,
        1,
        4,
        2,
        -1,
        -1,
        3,
        1,
        -2,
        -1,
        2,
        2,
        2,
        1,
        -1,
        2,
        1,
        -3,
        -1,
        -2,
        3,
        1,
        2,
        1,
        8,
        2,
        3,
        2,
        5,
        2,
        3,
        1,
        2,
        1,
        -1,
        -1,
        -2,
        5,
        2,
        1,
        4,
        2,
        6,
        -2,
        2,
        1,
        5,
        2,
        4,
        2,
        -1,
        3,
        2,
        5,
        3,
        4,
        1,
        4,
        1,
        2,
        2,
        -2,
        3,
        2,
        19,
        1,
        8,
        1,
        -1,
        -1,
        -1,
        2,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        4,
        1,
        7,
        2,
        4,
        1,
        -1,
        19,
        1,
        2,
        1,
        5,
        1,
        8,
        1,
        9,
        1,
        2,
        3,
        10,
        1,
        6,
        1,
        3,
        1,
        5,
        1,
        -1,
        5,
        2,
        -2,
        17,
        1,
        14,
        1,
        9,
        1,
        6,
        1,
        -1,
        -1,
        2,
        9,
        1,
        4,
        3,
        2,
        -1,
        -2,
        4,
        2,
        -1,
        -1,
        4,
        1,
        2,
        2,
        5,
        1,
        1,
        5,
        3,
        1,
        -3,
        2,
        4,
        3,
        4,
        2,
        1,
        7,
        1,
        2,
        1,
        -2,
        2,
        8,
        2,
        1,
        2,
        1,
        2,
        1,
        -1,
        3,
        3,
        4,
        1,
        6,
        2,
        -3,
        1,
        4,
        3,
        2,
        1,
        4,
        2,
        2,
        2,
        1,
        4,
        2,
        3,
        1,
        3,
        1,
        -1,
        -3,
        2,
        1,
        -1,
        1,
        7,
        -3,
        -1,
        -3,
        2,
        7,
        2,
        1,
        -2,
        2,
        5,
        1,
        4,
        -1,
        -2,
        4,
        2,
        1,
        4,
        4,
        2,
        4,
        3,
        2,
        1,
        4,
        1,
        3,
        1,
        -2,
        2,
        9,
        -1,
        3,
        2,
        2,
        1,
        6,
        1,
        2,
        2,
        4,
        1,
        -2,
        2,
        2,
        -1,
        4,
        6,
        8,
        1,
        -2,
        3,
        3,
        -1,
        3,
        1,
        2,
        2,
        4,
        1,
        2,
        2,
        4,
        2,
        -1,
        4,
        1,
        1,
        4,
        -1,
        -3,
        3,
        1,
        -1,
        7,
        1,
        -1,
        -2,
        -1,
        1,
        4,
        -3,
        2,
        1,
        2,
        2,
        -2,
        -1,
        -1,
        5,
        1,
        -1,
        2,
        1,
        3,
        1,
        1,
        4,
        3,
        1,
        7,
        1,
        -1,
        -2,
        5,
        1,
        2,
        2,
        4,
        1,
        -1,
        -1,
        -1,
        4,
        1,
        -1,
        2,
        4,
        5,
        1,
        2,
        2,
        2,
        2,
        6,
        2,
        -2,
        -1,
        4,
        2,
        3,
        1,
        -1,
        6,
        2,
        5,
        1,
        2,
        1,
        -1,
        -1,
        2,
        1,
        1,
        5,
        7,
        1,
        -1,
        3,
        1,
        5,
        1,
        8,
        1,
        -1,
        3,
        1,
        10,
        1,
        7,
        3,
        -1,
        -2,
        9,
        1,
        2,
        2,
        2,
        2,
        4,
        1,
        5,
        1,
        4,
        1,
        2,
        1,
        -3,
        4,
        1,
        -1,
        -2,
        -1,
        3,
        1,
        -1,
        2,
        1,
        7,
        1,
        -2,
        -1,
        4,
        1,
        5,
        2,
        3,
        1,
        -1,
        -1,
        25,
        1,
        8,
        1,
        8,
        1,
        5,
        1,
        12,
        1,
        5,
        1,
        2,
        1,
        4,
        2,
        -3,
        -2,
        2,
        1,
        5,
        2,
        2,
        1,
        2,
        2,
        2,
        1,
        -1,
        3,
        1,
        2,
        2,
        -1,
        -1,
        3,
        2,
        2,
        2,
        4,
        1,
        3,
        2,
        -1,
        -1,
        2,
        1,
        15,
        1,
        3,
        1,
        3,
        2,
        -2,
        3,
        1,
        -1,
        -1,
        2,
        2,
        -1,
        2,
        1,
        -2,
        -1,
        -1,
        -1,
        -1,
        8,
        2,
        2,
        1,
        3,
        2,
        -1,
        4,
        4,
        -2,
        2,
        2,
        3,
        1,
        8,
        2,
        -1,
        2,
        1,
        2,
        5,
        4,
        6,
        2,
        2,
        5,
        1,
        -1,
        2,
        2,
        3,
        1,
        -1,
        -1,
        3,
        2,
        3,
        3,
        3,
        1,
        "$9",
        2,
        21,
        5,
        3,
        -1,
        2,
        1,
        -1,
        7,
        1,
        2,
        2,
        2,
        1,
        2,
        6,
        4,
        1,
        -1,
        2,
        1,
        -1,
        -1,
        5,
        1,
        3,
        3,
        -1,
        2,
        2,
        3,
        1,
        3,
        1,
        -1,
        2,
        1,
        4,
        1,
        4,
        1,
        4,
        1,
        5,
        2,
        9,
        1,
        5,
        2,
        5,
        1,
        4,
        1,
        4,
        1,
        26,
        1,
        -1,
        8,
        3,
        2,
        1,
        6,
        1,
        -1,
        2,
        3,
        -1,
        2,
        1,
        -1,
        7,
        3,
        1,
        4,
        2,
        1,
        3,
        1,
        -2,
        3,
        1,
        -1,
        -1,
        6,
        1,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        1,
        4,
        2,
        2,
        1,
        2,
        1,
        -1,
        2,
        2,
        -1,
        2,
        2,
        -1,
        1,
        4,
        2,
        1,
        5,
        1,
        -1,
        3,
        4,
        2,
        1,
        2,
        3,
        -1,
        -2,
        -2,
        -1,
        4,
        1,
        -1,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        4,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        3,
        3,
        -2,
        -1,
        -2,
        -2,
        -1,
        2,
        2,
        -1,
        8,
        4,
        -1,
        10,
        2,
        3,
        6,
        -3,
        -3,
        -1,
        2,
        1,
        3,
        1,
        2,
        1,
        2,
        1,
        -3,
        8,
        2,
        -1,
        4,
        2,
        -1,
        1,
        6,
        -2,
        -1,
        2,
        1,
        5,
        2,
        3,
        1,
        7,
        1,
        7,
        2,
        3,
        2,
        2,
        3,
        -3,
        1,
        7,
        -3,
        -1,
        -1,
        -2,
        10,
        3,
        1,
        10,
        8,
        1,
        -1,
        9,
        2,
        -1,
        -1,
        8,
        2,
        3,
        1,
        3,
        1,
        10,
        1,
        3,
        1,
        4,
        3,
        -1,
        2,
        2,
        -1,
        10,
        1,
        -1,
        6,
        1,
        -1,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        2,
        1,
        10,
        1,
        -1,
        3,
        2,
        3,
        1,
        -2,
        4,
        1,
        3,
        1,
        5,
        1,
        -1,
        -2,
        -1,
        12,
        1,
        3,
        2,
        8,
        1,
        2,
        1,
        3,
        1,
        4,
        1,
        3,
        1,
        -1,
        2,
        1,
        17,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        -2,
        2,
        1,
        2,
        1,
        4,
        1,
        2,
        1,
        2,
        1,
        5,
        1,
        2,
        3,
        3,
        1,
        -1,
        -1,
        -1,
        3,
        4,
        6,
        1,
        2,
        2,
        2,
        1,
        10,
        2,
        2,
        2,
        -1,
        3,
        1,
        2,
        1,
        2,
        1,
        3,
        1,
        5,
        1,
        8,
        1,
        -1,
        -1,
        -1,
        3,
        1,
        6,
        1,
        3,
        1,
        12,
        2,
        4,
        1,
        10,
        1,
        -1,
        10,
        1,
        12,
        1,
        6,
        2,
        -1,
        6,
        1,
        -1,
        4,
        1,
        -1,
        3,
        1,
        7,
        1,
        5,
        2,
        2,
        1,
        8,
        1,
        7,
        1,
        -2,
        5,
        1,
        3,
        1,
        11,
        1,
        7,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        9,
        1,
        -1,
        5,
        2,
        8,
        1,
        8,
        1,
        -1,
        115,
        2,
        2,
        5,
        10,
        1,
        4,
        1,
        -1,
        3,
        2,
        4,
        1,
        2,
        1,
        -2,
        2,
        1,
        12,
        1,
        8,
        1,
        2,
        6,
        14,
        1,
        -1,
        4,
        2,
        1,
        4,
        -2,
        -3,
        4,
        1,
        2,
        2,
        3,
        1,
        5,
        2,
        8,
        1,
        8,
        1,
        -3,
        7,
        1,
        -1,
        2,
        2,
        5,
        1,
        -1,
        -1,
        2,
        1,
        1,
        6,
        -1,
        5,
        1,
        8,
        1,
        3,
        2,
        3,
        1,
        -1,
        3,
        1,
        3,
        1,
        7,
        1,
        5,
        3,
        -1,
        -3,
        1,
        4,
        3,
        4,
        -1,
        -2,
        -1,
        3,
        5,
        -3,
        -1,
        2,
        2,
        4,
        1,
        2,
        1,
        3,
        3,
        -2,
        5,
        2,
        3,
        1,
        -2,
        3,
        1,
        2,
        7,
        3,
        1,
        5,
        3,
        -1,
        -1,
        -1,
        2,
        1,
        3,
        1,
        2,
        2,
        -3,
        -2,
        2,
        2,
        2,
        1,
        2,
        2,
        4,
        2,
        -1,
        3,
        1,
        -1,
        -1,
        1,
        5,
        -3,
        2,
        2,
        4,
        3,
        -2,
        4,
        5,
        3,
        2,
        -2,
        3,
        1,
        2,
        1,
        3,
        5,
        2,
        1,
        -1,
        1,
        4,
        2,
        1,
        -1,
        2,
        2,
        1,
        4,
        -1,
        1,
        4,
        2,
        5,
        2,
        1,
        2,
        1,
        3,
        1,
        -2,
        3,
        1,
        4,
        1,
        -1,
        2,
        3,
        6,
        1,
        -1,
        2,
        1,
        2,
        2,
        2,
        1,
        -3,
        3,
        1,
        -1,
        2,
        4,
        -1,
        -1,
        1,
        4,
        -2,
        -3,
        4,
        4,
        -2,
        -1,
        -1,
        2,
        1,
        2,
        1,
        2,
        1,
        3,
        2,
        4,
        2,
        2,
        1,
        3,
        2,
        5,
        1,
        2,
        1,
        2,
        1,
        2,
        2,
        -1,
        2,
        1,
        -1,
        5,
        3,
        -1,
        1,
        5,
        -2,
        2,
        6,
        2,
        2,
        2,
        1,
        2,
        1,
        6,
        1,
        3,
        2,
        3,
        4,
        4,
        2,
        4,
        1,
        -1,
        3,
        2,
        -2,
        2,
        2,
        -1,
        4,
        1,
        -2,
        2,
        1,
        -1,
        3,
        1,
        -1,
        -1,
        8,
        2,
        4,
        1,
        -1,
        -3,
        2,
        2,
        -1,
        2,
        2,
        2,
        1,
        2,
        1,
        -2,
        3,
        3,
        -1,
        -1,
        -1,
        2,
        1,
        -1,
        3,
        1,
        -1,
        8,
        1,
        8,
        2,
        4,
        2,
        -2,
        -1,
        2,
        1,
        3,
        1,
        11,
        1,
        2,
        1,
        15,
        1,
        3,
        2,
        -1,
        2,
        2,
        5,
        1,
        7,
        2,
        3,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        -1,
        2,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        2,
        2,
        -2,
        3,
        1,
        4,
        2,
        3,
        1,
        3,
        1,
        -1,
        -1,
        -3,
        2,
        1,
        3,
        1,
        1,
        5,
        -3,
        10,
        2,
        4,
        1,
        8,
        1,
        3,
        1,
        2,
        1,
        5,
        1,
        3,
        1,
        10,
        3,
        3,
        1,
        4,
        1,
        -3,
        -1,
        -1,
        -1,
        2,
        1,
        7,
        1,
        7,
        1,
        3,
        2,
        -1,
        10,
        1,
        3,
        1,
        -1,
        3,
        1,
        3,
        1,
        6,
        1,
        3,
        2,
        -1,
        3,
        1,
        -1,
        -1,
        7,
        1,
        3,
        1,
        2,
        2,
        13,
        3,
        4,
        1,
        5,
        1,
        11,
        1,
        2,
        1,
        2,
        1,
        6,
        1,
        -1,
        6,
        1,
        7,
        1,
        11,
        2,
        -1,
        12,
        2,
        33,
        2,
        8,
        1,
        7,
        2,
        17,
        1,
        3,
        1,
        18,
        1,
        2,
        1,
        14,
        1,
        12,
        1,
        -3,
        4,
        2,
        -2,
        3,
        1,
        -1,
        4,
        3,
        3,
        1,
        3,
        2,
        3,
        1,
        -1,
        2,
        3,
        2,
        1,
        13,
        2,
        1,
        5,
        -1,
        3,
        1,
        -3,
        2,
        3,
        4,
        4,
        -1,
        13,
        1,
        -2,
        3,
        1,
        4,
        1,
        -1,
        1,
        4,
        -3,
        7,
        1,
        -1,
        3,
        1,
        11,
        1,
        5,
        2,
        2,
        1,
        -1,
        -2,
        11,
        3,
        8,
        1,
        4,
        3,
        14,
        1,
        4,
        1,
        -1,
        -1,
        13,
        1,
        -1,
        5,
        1,
        -1,
        5,
        3,
        3,
        1,
        4,
        2,
        -1,
        2,
        1,
        6,
        1,
        5,
        1,
        4,
        1,
        4,
        1,
        3,
        1,
        5,
        2,
        7,
        2,
        3,
        1,
        6,
        1,
        -1,
        3,
        1,
        9,
        1,
        10,
        1,
        5,
        1,
        10,
        2,
        4,
        1,
        -1,
        6,
        1,
        10,
        1,
        12,
        1,
        22,
        1,
        10,
        1,
        -1,
        -1,
        3,
        1,
        3,
        2,
        1,
        5,
        -1,
        -1,
        7,
        1,
        3,
        2,
        4,
        2,
        3,
        1,
        2,
        1,
        -1,
        -1,
        -1,
        -1,
        3,
        2,
        -2,
        4,
        1,
        2,
        2,
        2,
        1,
        3,
        1,
        3,
        2,
        2,
        4,
        5,
        1,
        -2,
        -1,
        2,
        1,
        12,
        1,
        12,
        1,
        -2,
        3,
        2,
        -1,
        7,
        4,
        3,
        4,
        4,
        1,
        -2,
        -1,
        4,
        1,
        -1,
        2,
        1,
        96,
        29162,
        3,
        -46374,
        "txH94FoBDkm3D_EAAgD2AAACAP4wAPDfIQAAAAAAEAA",
        8,
        -14,
        2,
        6,
        2,
        -8,
        "sSUfPvAA6P0a_t4u4op_-vGGkQIy6vv030INAPQAuBb-Df1vgQDPAJ87AE52bgAAACIAAAAAAAAAAAAAAAAB_wAAAAAAAAAAAAAAAAAAAAQA2iAAAd4B_wAh4CE",
        "$5",
        1,
        -220,
        1,
        342,
        2,
        -3,
        -1,
        1,
        3711,
        96,
        46354,
        10,
        -50198,
        6,
        50668,
        20,
        -49892,
        20,
        -40,
        10,
        -40,
        "rMAgxw",
        10,
        -46414,
        2,
        46404,
        12,
        -50704,
        2,
        50692,
        95,
        -492,
        1,
        -46565,
        3,
        52992,
        1,
        225,
        89,
        -225,
        1,
        133,
        96,
        -6654,
        83,
        -46597,
        11,
        46814,
        96,
        -311,
        86,
        -46597,
        8,
        46726,
        96,
        -223,
        "$1",
        8,
        127,
        "$2",
        1,
        5763,
        -1,
        1,
        -2,
        4,
        1,
        2,
        30,
        2,
        2,
        2,
        4,
        2,
        -4,
        4,
        2,
        2,
        -46,
        2,
        34,
        2,
        -6,
        1,
        -8,
        1,
        -25,
        2,
        25,
        9,
        -5790,
        96,
        -154,
        "$C",
        15,
        58,
        "$c",
        13,
        0,
        2,
        -58610,
        "2TkBDw_PAwIeAAAAAQA",
        4,
        140,
        1,
        123,
        1,
        9,
        -3,
        1,
        46,
        2,
        19,
        1,
        87,
        36,
        656,
        15,
        13,
        3,
        3,
        2,
        38,
        4,
        36,
        1,
        35,
        1,
        -885,
        1,
        3452,
        2,
        10,
        11,
        47005,
        "Ad_sEQH_Af8",
        "$8",
        "6mbtBAOwZwACHOMAAAE",
        4,
        58727,
        37,
        -46792,
        21,
        46755,
        9,
        -47041,
        1,
        633,
        2,
        234,
        3,
        12,
        "oSIJAgACWrEB_T4PsSwzAAAAAADLAQDoOhG1OQ",
        3,
        51155,
        1,
        -46827,
        2,
        -98,
        2,
        96,
        1,
        -249,
        2,
        150,
        10,
        52650,
        4,
        1,
        14,
        1,
        4,
        1,
        1,
        -52782,
        12,
        -79,
        1,
        11,
        13,
        47084,
        76,
        -49921,
        15,
        49845,
        2,
        -30004,
        -1,
        6,
        2,
        2,
        2,
        2,
        9,
        -2,
        4,
        3,
        -1,
        6,
        1,
        3,
        1,
        4,
        1,
        -1,
        3,
        3,
        2,
        4,
        2,
        2,
        3,
        1,
        1,
        4,
        2,
        1,
        2,
        1,
        2,
        1,
        4,
        3,
        13,
        2,
        2,
        1,
        -1,
        4,
        1,
        8,
        1,
        11,
        1,
        -2,
        2,
        1,
        94,
        27790,
        12,
        -27884,
        5,
        1,
        2,
        1,
        -1,
        -1,
        2,
        1,
        2,
        1,
        4,
        1,
        4,
        1,
        3,
        1,
        2,
        1,
        6,
        1,
        -1,
        2,
        1,
        -3,
        3,
        2,
        2,
        1,
        4,
        2,
        -1,
        5,
        1,
        2,
        3,
        -1,
        7,
        3,
        4,
        1,
        -1,
        4,
        1,
        -1,
        -1,
        3,
        1,
        4,
        1,
        5,
        1,
        94,
        27750,
        11,
        -27844,
        -1,
        2,
        2,
        4,
        2,
        9,
        2,
        6,
        2,
        2,
        1,
        -2,
        -1,
        -1,
        -1,
        -1,
        2,
        1,
        5,
        4,
        4,
        1,
        19,
        1,
        -1,
        -1,
        1,
        4,
        13,
        2,
        2,
        1,
        5,
        1,
        3,
        2,
        94,
        27713,
        3,
        -27807,
        -1,
        -2,
        3,
        1,
        3,
        1,
        2,
        1,
        -1,
        11,
        1,
        -1,
        8,
        1,
        16,
        3,
        23,
        1,
        9,
        1,
        -1,
        -1,
        -1,
        -3,
        7,
        1,
        3,
        2,
        94,
        27687,
        1,
        -27781,
        -1,
        7,
        2,
        4,
        1,
        8,
        1,
        -1,
        -1,
        -1,
        4,
        1,
        -3,
        2,
        1,
        5,
        1,
        2,
        1,
        -2,
        -3,
        1,
        5,
        -1,
        -2,
        2,
        2,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        -2,
        4,
        2,
        4,
        1,
        8,
        4,
        3,
        2,
        7,
        1,
        -1,
        3,
        1,
        5,
        2,
        3,
        1,
        2,
        1,
        -1,
        94,
        27632,
        3,
        -27726,
        3,
        1,
        -1,
        -2,
        -1,
        -2,
        2,
        2,
        -1,
        -3,
        5,
        3,
        -2,
        2,
        8,
        2,
        2,
        3,
        3,
        1,
        4,
        2,
        4,
        4,
        1,
        -1,
        -3,
        2,
        1,
        2,
        1,
        3,
        1,
        -3,
        -3,
        4,
        2,
        2,
        2,
        4,
        1,
        2,
        1,
        2,
        1,
        -3,
        -1,
        4,
        1,
        -1,
        3,
        1,
        4,
        1,
        -1,
        -3,
        3,
        1,
        -2,
        -1,
        2,
        3,
        -3,
        2,
        1,
        2,
        1,
        2,
        3,
        3,
        1,
        -1,
        2,
        3,
        -1,
        94,
        27537,
        7,
        -27631,
        6,
        2,
        -1,
        5,
        1,
        -1,
        4,
        1,
        7,
        1,
        3,
        1,
        8,
        1,
        2,
        1,
        -1,
        3,
        2,
        -1,
        -1,
        2,
        3,
        2,
        1,
        2,
        1,
        -1,
        2,
        1,
        2,
        1,
        10,
        1,
        9,
        1,
        2,
        1,
        -2,
        10,
        1,
        2,
        1,
        "w4b0g2SlOrbQuu-xjw6jZvSaYHAOjSBBTWVTyypcVUSSLbJk6PmeBZo53mQ4T9_2qhOOQ9op1URRrscptLY6eVs-RrhU_cglXWeuZlMr24dXFeNQAPLGxDuWuf8mDFJeAgEBAAYBAwB230HBDPEB_yIAD_IL9vokAdXv9BQD9iToGOYQ2xQMDgnICQgOE-H_8QEn1iToBSsKyx7XQOjzBPEP7us-1RjrDvH-IBbPC_AA7SXf_ywSzgoBGP3qEA4Puzz2_tM2ySQAAAAAAAAAAA",
        3,
        1,
        5,
        1,
        8,
        1,
        -2,
        -2,
        3,
        1,
        2,
        2,
        -1,
        2,
        1,
        2,
        1,
        2,
        1,
        -3,
        -1,
        11,
        1,
        4,
        2,
        -2,
        3,
        1,
        -1,
        3,
        2,
        -1,
        5,
        1,
        1,
        4,
        -1,
        3,
        1,
        -2,
        3,
        1,
        8,
        1,
        8,
        2,
        "XCd040NPKxPzDsQTeGghIJ7FcENQg2u6PuMtkaiaPPsAzTXHcJFD_phE-mcqLmaXA_wqhXHzb6y62SEAvNtRC1wVFH0YhUkAAaG5Yi3PbbSf_kEfRRXViSw6E1SvsjZ3DhG5CUHCBwAEJhDW9RHo8wA88Q0HvCLnBxEX0SnlFOIh9_ciAQEPzCbq5BkMAeYAAPMAFyDQ-gAwySkPBgH48A7V7QQAPAAAAdj3IgcUxfEk6QYK_-0J7QAW5ysg1w",
        4,
        1705,
        -3,
        -2,
        2,
        1,
        12,
        2,
        3,
        1,
        3,
        4,
        6,
        2,
        2,
        3,
        12,
        2,
        -2,
        2,
        1,
        -1,
        -1,
        -2,
        3,
        1,
        2,
        1,
        -1,
        5,
        1,
        -1,
        -1,
        13,
        1,
        9,
        1,
        3,
        1,
        5,
        2,
        "5OCwRCTMOswsd2hLstGa6xrfc5mlqOEGnWp6LPVh2agtzzWkjvzUSbydoXJE7rHS9WH6lk1jodMn_Qsj-09LwFDkvvYqZPZiCa7OiKG0WfjeLYWFuY5BiwjRtGiTZwnPAQF3_ukVEOH-Mtjn_xIw59QPJP8A7f4uyfABNM_3EA0RFNAEDxXf-yvqFwPOJAIUujPl9QAQEgDMHhnfGO39HdAo1AIc7zLV8DAA5BHs9wEBLtcFJdj_JBLz8xW6SALODQQAAA",
        4,
        4,
        2,
        1,
        -1,
        4,
        1,
        6,
        6,
        2,
        1,
        3,
        2,
        -2,
        -1,
        -3,
        -1,
        -2,
        3,
        1,
        -1,
        -3,
        2,
        1,
        2,
        2,
        3,
        1,
        2,
        1,
        1,
        6,
        -1,
        4,
        1,
        -1,
        4,
        1,
        -1,
        -1,
        -1,
        2,
        1,
        5,
        3,
        12,
        1,
        8,
        5,
        4,
        1,
        7,
        1,
        "OuIaRv8g4dvm6-9j_hl-FDtzUlzTCDT-1wxr7sxnT4iXvjjqJF7dirY3D7LdmlWknmxYHvAMF0Z-O1TKQwixKWDfF4dsuJuYHK4HlxPgd00wjIvbL9x2Nt58yvGi9VcFAje7MNMSEOD7PdUy0-8Z7vccH9MC__wQIfEOzQr5DSr3-9wV3hP48vos5g8c1y4K39sh7vAZI9A75h-wDTHy5gvhADXX_gcv5Bns5xrTMPnXM9H_Gek7BwHYKNM",
        3,
        3881,
        -1,
        2,
        1,
        2,
        3,
        -1,
        3,
        1,
        -2,
        2,
        3,
        -1,
        -1,
        -1,
        -1,
        8,
        1,
        4,
        5,
        4,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        4,
        3,
        3,
        1,
        3,
        2,
        14,
        1,
        3,
        1,
        5,
        1,
        -1,
        2,
        1,
        2,
        1,
        6,
        1,
        3,
        1,
        7,
        1,
        "QGcuONUd3vmhveIYXpl76MonZCsdUOutXaIZR3_ru3IQvMRymArRqa7VltUV0EgGfxTHTLXF83u7u2G6yqyXWfq3MvNwBp_S4mSWgO0TkJXUKdMeMimQ8V9cU1P5qHjYJ-0l0Ar6He_mM9P5JwXkADe9AhzzMsIPAyjEGBEK2hz3DvUe-dITF-DnO94VBNL9-wADKxXr0z_t_-r58zH1BvES6PQAHewA_wAyzyvs--z3-xflEvwN4z_71zE",
        6,
        -5922,
        10,
        1,
        5,
        1,
        15,
        1,
        5,
        1,
        -3,
        -1,
        4,
        2,
        -1,
        9,
        2,
        2,
        1,
        2,
        2,
        1,
        7,
        2,
        1,
        -1,
        4,
        2,
        -1,
        7,
        1,
        -2,
        5,
        1,
        2,
        2,
        4,
        2,
        4,
        1,
        3,
        1,
        "IByHcxuivw0fRxen8vxakYfNOAYBnGLkyYjbhDMKgJaD39_s5wILzWBIn5AppfVhzqjfOgHT35pRqfAB8gGL4UTQIL7iT4kN9F5OeV_-yXLY9TWHgIhvyGxl1nYf0mAg4uwFPdMd5QfjEQ0e1CfZBO4y5eoRK8IMHeL3KOYw5ukAFxjiBgX82j_I9x8h1hb3-xLbCPz5LffjATHvGcsLCvjhRsAe2ibpAvkU_g3bQ7sBEfFA-AHlBg8I_cc",
        7,
        9650,
        12,
        1,
        11,
        1,
        5,
        1,
        -3,
        -2,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        3,
        1,
        2,
        2,
        2,
        1,
        6,
        1,
        3,
        1,
        -2,
        -2,
        -1,
        -1,
        -1,
        7,
        2,
        2,
        1,
        -1,
        2,
        1,
        -1,
        2,
        2,
        4,
        1,
        -1,
        5,
        2,
        2,
        1,
        2,
        1,
        2,
        1,
        "Ae3-muyXHmwHf_mPtl7lYovTT2I9OQDJ5NDAJGVut2EOOUPSD-NZC3pwXP1Nefdg90rN2a9-SfMYZLhgQkU-Ux9gFoLEOguuJOjpXH7YG2tQDffSsnzpojLz4GC7WpABAQBOKN1BBAf2xjDDAAMz3fEW5xHxHOQRAzH2BOUb5_QHABnNHxbaLuveEOsh_R7W-hrZ-UXF_fw61zO-PuIa0_EFAP432Sb10A74LtZCsUnzzwbzDy4BCMcg0S_cPdThLAAAAA",
        15,
        1,
        3,
        1,
        -1,
        -1,
        -3,
        6,
        1,
        10,
        1,
        5,
        1,
        24,
        1,
        3,
        1,
        -1,
        4,
        5,
        -3,
        -2,
        -1,
        4,
        1,
        3,
        1,
        2,
        2,
        3,
        4,
        "ngIAjaCI9MA-sNT6GBxjkA7zk66fBOYGLiWFvW1uaAXwlPJ1Vr_6g7NrAnzGhNIimeQYgHKtzvHqsKe6YwrBsQEkhYXQqVbtGsLgTSSMbZ-LmnbKBEss0ABLzbTZBujINJUAAnoAABPGLPzU_0jWBxLZFwrrDR3q0x_jPPQK5SfT6yvjG-I0w_U98-ceFL5D6NM4ySzeDiH1D8MY5izZGvsQ3fURAhvSDgsg1TkD3fsgwS4Mzvj-BQUMG9sHAC3PDg_UABgTAAA",
        3,
        1,
        5,
        2,
        11,
        1,
        11,
        1,
        10,
        1,
        2,
        1,
        4,
        1,
        2,
        3,
        -1,
        6,
        2,
        -1,
        9,
        1,
        2,
        2,
        -1,
        3,
        1,
        -2,
        -1,
        -1,
        3,
        2,
        -1,
        2,
        1,
        3,
        2,
        -1,
        2,
        1,
        -1,
        3,
        1,
        "JwEDQDvkIWUTbupp7MqHIUqzI_oWxMF3UkMZQqWs1qBCknXll9ZTSBY8suilLYotndioppsAJJGHlWIW5JcweLFMtgRASDHuCppmtAY0taXY9vHgpxySVz3Z1F-lNd6lHnUAAXsAAPIADA_XFu0twELUHADdIwzFNwTM9_5I3A8MzjALwybVAgA12gQr4vjwF_IAEwYN1BjsKMQBQusB_t4S-RT7JOf-_egx5doAF_n-POL13UXt5B4QAP66BirqJfPm-CH8AAA",
        4,
        1,
        -1,
        -1,
        -1,
        6,
        1,
        -1,
        -1,
        -1,
        2,
        2,
        1,
        4,
        -1,
        -1,
        -1,
        -2,
        2,
        1,
        -1,
        11,
        1,
        2,
        1,
        2,
        2,
        -1,
        -1,
        -1,
        2,
        1,
        -1,
        4,
        1,
        7,
        1,
        2,
        1,
        3,
        1,
        -2,
        4,
        1,
        3,
        2,
        3,
        2,
        3,
        8,
        2,
        1,
        3,
        1,
        8,
        1,
        3,
        1,
        "wnxXTVVjzSwAEL8-Z9V0ki9PN1SgP_fK4ajxfCrN96KMpmxB0OXdjmmjOHvMZq1zkCD_U3lZz3gkByHe5MmeXOIZNZtUU2gXDExabdOklsmZDUoHTE_yN-cPnlzNAPxXKej1CO0OP7A_wwoE_g_2K8RDvhoW8OUQJsw29NEn1B3v_ka0MxTy9OUzvkC8It4JCCbFFP4I6Qr2OPIe5uEQHcQNMuQVziHnQPb6DPDr8v8mAMU93_ot-8YRIQfFJw",
        4,
        2,
        4,
        1,
        -1,
        5,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        3,
        2,
        3,
        1,
        2,
        1,
        5,
        1,
        4,
        1,
        -1,
        8,
        1,
        3,
        1,
        2,
        2,
        6,
        1,
        8,
        1,
        6,
        1,
        2,
        2,
        13,
        1,
        6,
        1,
        "QnWwDa5-DdPbRAY5QYkcKozKmsuQo8zOfEzx5T28qrjbgPGfmd9xCyfZV2iFzciyybZ4sASypFPVBJEDsleHk6uBNvAdUxOgxepkiInmJYQHXX70bdGuXJt0dZJb-Yt8HsES_-INP_fQLwe9Ge72BCoA5f8C_P8R-wDtDhvW_jbfJckn0xrnAS4A5RHb-wUiFgrWASD8Fe_JSNfqE-70-hwe2C_FHBYYz-4EH9f6JOH__QQA-hEV5Cz8B-sK8g",
        10,
        3564,
        37,
        1,
        6,
        2,
        11,
        3,
        7,
        1,
        2,
        2,
        -1,
        3,
        2,
        2,
        4,
        -1,
        4,
        2,
        3,
        1,
        2,
        1,
        5,
        3,
        2,
        1,
        "Jybdd-0XjHkldu-SadYDxvK5de1g0oyjhDpOQIDFd7KNAtTW-Xc1XM9faAVV9ggAwGG0YzOkcQni0tLhloXYvRzOXWs-5YuqSucOpUn53VFLXro7GVCCQrs_PcSxpSkAXyfPDewe9iDS_yD7B90BON72AQ3qFAj1J_Dk_fUgF-X87gMl3j3aD_X62w8R9fgCLOTzLNABJtAV9QHyDQYn7NYh_B8A8wXj9EHSAB_h4iET3_439uzYBgAQDgX_AgEA",
        3,
        1,
        -1,
        -2,
        -1,
        7,
        2,
        -3,
        2,
        1,
        2,
        1,
        7,
        2,
        6,
        1,
        8,
        1,
        2,
        1,
        14,
        1,
        21,
        1,
        -1,
        4,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        "jNiTxuR7yvwf_3dWuLt4A1qYswBV3Xy7KebtoP_iql7UdZV1_d4OMel4TVPCXq2BOULpuS-z84uI9Lq-x0K6VIi7I7lZLSzGB4simCvExWt9Hmx8ZICKmIA7j2x-SIAZ9uAcE7slAdUTASftGr0NFffnByTl7jDcJ97vCvQq2Q4N7gAwANr6N8MlANgR8vYM9zEV9egfvCrUGTPAEQvhBR8a3OAvAtcmBOX_EQDqARjUA_8y5in7APwM5tM",
        55,
        11840,
        8,
        1,
        33,
        1,
        "ZcogHaB0IVL65ik_GCYE3O1bbVDb-8juJM-tJXw8grRI6vq5dMbwp7mpoNkbCQNnqla34HFe3vOA1tEbBvOBE9EP7EG226bSq9lFXrNMWCz4WjnH_p5ispfXNU8ai1Ay0EfVAP_x8gkDEf8JD-TxMsg-Be_kEPgPzkLdLcD8DjDj2DLxFxDm_9QTLP4AxCfpABMDDw7M8DDm__wUA_MRC9AJI_3z2_4nFtEBHuosvR8c9Bi5PgMIzxMW4f0",
        13,
        4128,
        7,
        1,
        76,
        1,
        "PXSTG6tMGkHzHfP0G8XQCBjQKejvJ0SMiP7h7uhRiyn1Vlcy5PRWp5UUCIiiaAU3AOOHM1B1P2hUb6t3m3mOZUAQwfMBxLro8tsGED9qoqVdDnsgk-kMHGmE2vN_31z2Mc4y9O82shIcAALQPdsy_8ENMMoWIuMA1x8K6RcE9SS3It5DwhIAHAHSCBkiyxAD5z7p2fgj1x4U4gH69DwBB7oEDRDiETu89ifcK-YB_QHtIhfIOvPZLBG9Awg",
        64,
        8447,
        5,
        1,
        5,
        1,
        22,
        1,
        "yhh2hq3wFcpNUOiNd3ihH611vv2rv2h6OwrybfPsexZjEwXfwTkhvztEFu9mW7CTYszd20zVA1L4Qn9j5z2xRpAbUFN1X9kGZx8xQdGA4i5xg7g2wL3ZROrlz9jyPk8r8yMKu___AQsEBugQ8Qb6BSH_5wMb5gDsIhDiDifAK-UBECDh3_z_G-MBCTD11QIJ9_0m5vsI__EP-QztJggPzSrR_gwq89ck1BD8EOgo9_YPAO7s_SjmHgrVQrU",
        36,
        11741,
        24,
        1,
        3,
        1,
        1,
        15,
        1,
        5,
        2,
        6,
        1,
        25,
        1,
        13,
        1,
        7,
        1,
        12,
        1,
        16,
        1,
        5,
        1,
        13,
        1,
        24,
        -1,
        7,
        1,
        -1,
        10,
        2,
        2,
        2,
        "iJ5b4KE_qft8aUBuRb2ZKFjCSrPwhoyk1gciXiuTzMoJM7siH45nzQNIUvNUrp5qeIRuwzR9pnUQS2TxcC_I724GbFjgD9hMIgbCV_JHfdeXTMq6ByVLJ4xHol4CRIUCmcgN6Q_98wwA_DjBC_My-g7GLuQm99YO-hkbux4d1ybYHvH-BvUJ7DLXBvbvIA7PCjjf_eX8SP_w8wXUBg0c_PD8AegCFQos3fcH9gXzKgvdCgDRFOYF_ybb__7_ADAA",
        4,
        1,
        -1,
        5,
        2,
        3,
        3,
        2,
        1,
        -2,
        4,
        1,
        4,
        1,
        2,
        1,
        8,
        1,
        -1,
        -1,
        5,
        1,
        5,
        1,
        2,
        1,
        -3,
        2,
        1,
        2,
        1,
        7,
        1,
        -2,
        5,
        1,
        2,
        2,
        -2,
        -1,
        3,
        1,
        4,
        1,
        -1,
        -1,
        5,
        1,
        2,
        2,
        6,
        1,
        2,
        3,
        "4ujGEhDk52X_al0rkVhSgnhC3MVMcAbqGrcvvbRhSK4vVqOgj7w2FteoH_vgcsJ9qgXaaiRjXx4dhiLsD2XbsOM-BI0-cmMxqP832F_9t2yqtiPJvgscsXkrsU2igiQCAHUFAvAqvCLg-zEDDAbJAg3xBxwTzBAO_tUXFAbMQQLV6D7YHNAl_Oo04N8WMckH7Tbo4iEB8xEft0IM0eQ8xw4REBMJ9bsw0h8mxjy7-yAG9Q8h3N0k9_rqTuHUJ_8FAAA",
        4,
        1,
        -1,
        -2,
        7,
        1,
        3,
        2,
        -2,
        4,
        4,
        2,
        3,
        -1,
        -1,
        2,
        6,
        3,
        1,
        -1,
        2,
        1,
        6,
        6,
        -1,
        -1,
        2,
        4,
        -1,
        -1,
        2,
        1,
        2,
        2,
        3,
        1,
        4,
        4,
        -1,
        3,
        1,
        -1,
        14,
        1,
        6,
        2,
        12,
        1,
        "hv1dZDSH_dA7O1q7Igr4KbDqMRH4pbxSPN4l0PDnRaDHxSGf-7M73Vv7XBrmNE57jvsuxDvMt6rUDwNinJzj54X3VkTdalWrMt9lgOkVmPuzpDWvcUCI_1vyMehlyFICAAICAZbBCzTT8QoX9Cfs0UXGEvPwMxYC2h_2ABHRCuY3zDi6QLsW9wAjB-bzFPsQ3gf4E-X7FRLtLcD_HhIN-QP4EQXmH-786S3k20XVBQ4UALz-A_dQtTzy9iLt6Bfh-w4RAAAAAAA",
        6,
        2,
        2,
        1,
        -1,
        -1,
        1,
        4,
        1,
        4,
        3,
        2,
        -3,
        -3,
        -2,
        2,
        1,
        2,
        1,
        -1,
        1,
        9,
        5,
        1,
        7,
        3,
        -2,
        2,
        6,
        2,
        1,
        -2,
        1,
        7,
        1,
        6,
        -1,
        -1,
        -1,
        4,
        2,
        3,
        1,
        2,
        1,
        2,
        2,
        1,
        8,
        -1,
        -1,
        3,
        1,
        13,
        1,
        2,
        1,
        -1,
        3,
        2,
        -1,
        5,
        1,
        "P-lomMYgxeNt2RTA_-qoko-qTqsPYu7q8JJaPGeIro2-mKjo4E0O9B-MEjJQ6oq4z2rGehokCE1k7AZPqXuGVtSft3tf21x097RLAWde_3dbo63_j19NEJCDyR9vrkuBC_YB8_bzJPAQEtYMHb8wzg0uAcEl9AEpBtr7C-M71hTn9f4BOwC5NgDmDB_e9fMcGgblE_3THf0Q4xvUAwoPB9MAAQglGOvhFA709fD7LOv89hTv-zXRIRf2wAA42A",
        6,
        7367,
        -1,
        -1,
        3,
        3,
        -2,
        3,
        3,
        5,
        2,
        4,
        1,
        -1,
        -1,
        3,
        1,
        -2,
        2,
        2,
        4,
        1,
        1,
        8,
        5,
        1,
        -1,
        4,
        1,
        -1,
        6,
        1,
        2,
        1,
        5,
        3,
        2,
        1,
        -1,
        -1,
        8,
        1,
        6,
        1,
        4,
        2,
        2,
        4,
        3,
        1,
        -1,
        7,
        1,
        "eZcPekuA6mRxf_wv0nS9bb5TcPaZRxwGxRqmiXXSxXcA3rjqZU8CeJZiLDKZNw7fhgtV8Gp83IseA2MTsGQWulaigN47irNwnKtJ9sV5ImafHw_yOvDbAjciN_3-o2Qi5Bf37DfHBRzVRs4D7Dv25vX7ENwLEu0O-PQPBg8B-wjo8gBA_Mok7uILJ9n6IiHADR7fNdjnRbgJJtk-uRzwBu0ELg_eF938Guz__Ps3Db4HHdv6QADY8wcL3wo",
        15,
        9810,
        3,
        1,
        2,
        1,
        -1,
        5,
        2,
        6,
        2,
        -2,
        -1,
        -3,
        5,
        3,
        2,
        2,
        -1,
        -1,
        6,
        1,
        -2,
        -2,
        4,
        3,
        -1,
        1,
        4,
        -3,
        1,
        7,
        2,
        1,
        5,
        1,
        2,
        1,
        -1,
        -1,
        3,
        1,
        8,
        1,
        -1,
        4,
        1,
        8,
        1,
        "aX32fBFADlU_SGdvNWdgIrlOirsICutA_Y4gfyAtxUl36P8glsS5S6r6wVd_9ytXz7Z3SiJoq8TqoYXeQw-WYR76XxXiGzEbDml3UJTefu2herBiQxdIvqImPzHcrKGC4AoG8DLqA-zkDvr5DvkNIO_u_hsPyRczzRrP_BzpOOXsAhTuAQ_tD__4CgcC_v_dAfsQBxsA4vL-HhgF3-gs1zEFCfu-HekhAuoO__Al5BADBuY3xRXfIR_LAPAi9w",
        4,
        5778,
        -3,
        4,
        3,
        2,
        2,
        2,
        3,
        -1,
        3,
        1,
        -1,
        -2,
        -3,
        4,
        2,
        2,
        3,
        -2,
        -1,
        2,
        1,
        -3,
        1,
        10,
        2,
        2,
        3,
        3,
        2,
        2,
        2,
        1,
        2,
        1,
        -2,
        1,
        6,
        1,
        5,
        2,
        2,
        -2,
        1,
        4,
        4,
        4,
        3,
        1,
        -1,
        2,
        1,
        2,
        1,
        -1,
        -1,
        5,
        1,
        2,
        9,
        -1,
        -2,
        2,
        1,
        -2,
        2,
        1,
        10,
        3,
        2,
        2,
        "LgEBBAMBJtlz-4qkHEUqWof3T0Ap34UeHVaUmZWW-ReOE2V5CM2KEZqKvu0PpqnA-qjLv9qHyCFfzmr3yqszDRrbA6BHwEHLvOZUex_-pwE_hnD4T-UK26ItIbpbq68-eWXH5K0AAQABAAKDAAAAAADSLPQB3SLbDC_w1SIo_tcFBesT6zb1xyzOCSsC2vMjF9H7FSzCHiP07dYQMro1Af8B0xDwDwcf2gr3BP369_UDHvgF5RfxEgroJB7GFAAh88_yAQUFH94WI9ANAB_YIAAAAAAAAA",
        5,
        1,
        1,
        4,
        5,
        1,
        -3,
        1,
        4,
        7,
        13,
        2,
        2,
        7,
        3,
        2,
        2,
        4,
        1,
        3,
        1,
        4,
        2,
        2,
        1,
        -2,
        -1,
        7,
        1,
        4,
        4,
        1,
        5,
        1,
        5,
        2,
        2,
        3,
        2,
        -1,
        2,
        1,
        -1,
        2,
        1,
        4,
        1,
        -1,
        -1,
        3,
        1,
        -2,
        3,
        3,
        3,
        1,
        3,
        2,
        "cMw38Cc2fX28YEZXVdwBmQ4G4e7cOtMoYLD4NwydAmek8TgR4EGsUz6wEysU4b15_A8aUyIO_DNNr9QY6h-j0CimG0CFyKW7lLF_jrU6U0yYUT6XcHnFrosrvJgors0AYA0F8DIAvzzs0z7CUPYAvh0h3R_MBQ4A_O0t_tkt2gMIK9D7CA_XAQ46zRvd8yvYMcsSGhq7_yv73jDiFeIRK_jd5AMb9gIG9Djz0xYG_9VC5PjqO9shxjPgKM4-1BUA",
        5,
        3,
        3,
        2,
        3,
        1,
        -1,
        -2,
        4,
        1,
        1,
        5,
        6,
        1,
        3,
        1,
        6,
        2,
        8,
        5,
        6,
        1,
        3,
        1,
        8,
        2,
        10,
        1,
        5,
        1,
        -1,
        4,
        4,
        -1,
        5,
        1,
        -1,
        3,
        3,
        "cgECAQEAWV9UFxdMnptXLZ5hKLiLZJxZozvVbLZRGMqRjMVJEP8znvHM-WQj8_7U-BIZE6hehiCoeBcoKZCZKQYhAhjEMQq0r9v8ZwcuwekHv0m-GxOx37U-S2B_FUVUmvytt4QAAAAAAM8HRe7GBEHPKtvlJO0Q4AAt8QbdS8sPHvL38gDgFg3kDfE1Dskc4hDo9gAROLc9xwcl5OwX_SEB_wTq_e0j0xIEGQMFyQr-Nr8e5TgGB-_vIQDYFd0FCRf9G7w1wQU",
        5,
        12475,
        4,
        1,
        -3,
        -2,
        8,
        1,
        -1,
        2,
        1,
        4,
        1,
        13,
        1,
        2,
        1,
        -1,
        3,
        1,
        2,
        3,
        -1,
        -1,
        2,
        1,
        4,
        1,
        2,
        2,
        2,
        1,
        -2,
        2,
        1,
        6,
        1,
        -1,
        2,
        2,
        -1,
        5,
        2,
        3,
        1,
        11,
        1,
        2,
        1,
        3,
        1,
        "HkTtgVPshdBWnBI2RPimcz34XxcJqfj89ncgXSeuXO1-am-bUdDQ8eZjkSEI_L0P2K6rvtmlbPsa1swXlOd8RABY3b9MN7R_ePtHvHJFLqSYKRjUo6OPyNguBUzUq08WA-35FjbI-BoO6_voM_Xv6xoS0gUcCusND-X19h8XDQHOKfTUF_Yd2fcGONnoDizg-xf2EtBFxfg87ts0-fwAC9f4BQwMEu393_s_3-0k-_Pv_xsL4Q3qHQD94Ss",
        9,
        1551,
        4,
        1,
        -1,
        3,
        1,
        2,
        1,
        4,
        1,
        -1,
        9,
        1,
        10,
        2,
        5,
        7,
        4,
        1,
        11,
        3,
        2,
        1,
        4,
        1,
        5,
        1,
        3,
        1,
        9,
        1,
        -1,
        4,
        1,
        2,
        3,
        3,
        1,
        "AdmNckbkKLzOwVdgOM-xCvfJHqAdJyvvnM4nVEMqsCroi2GliaFvrI-V0rc8pZ7yQGAhDmAUSvF2iKWoTlaudRDWBwBAPb691uchLg_hR5iNzFI90MAgTa3IrjC5wFAAAnf_3C7XB_sZ8wkd0SrNJOsD6Uru1TDIJNgNPr8GGt_2GecUKAbCFO8BOr4BQgjT8gL7LgLa_TfCAAjy_iPbNOIBA_ctxC_rCNk_zhYU4QAZCBcBvQso2f_7GN4GBwoWAAA",
        7,
        1,
        11,
        1,
        7,
        2,
        3,
        1,
        -1,
        3,
        1,
        6,
        3,
        -1,
        7,
        1,
        7,
        1,
        5,
        1,
        2,
        2,
        -1,
        6,
        1,
        7,
        1,
        4,
        1,
        15,
        1,
        "VeHVRhu42w3gJ69wwzIsrB99zaHXYL6s7eWg5qM2JF0Kc-j3XgE1gIq5yX9-iTA4JjuFHtGVcUj-f1NdXQ8JufQj-uUNA1XtuvLV6mS3-QWrxdtYIuYR3j4Liaz12qQAYPIu5CTt6Qr6NbwfGuALA9ojIeoJ7e8J9f_yChna-x0V2_oB-QBKxAoZ4Dj4yzAA2R7i8S0Pvi4T7NQIFu0w9RHz9wsQAOgc3uQeFgbj4ggYCeTtKvUJGM329g3-_y0A",
        3,
        1,
        5,
        1,
        11,
        1,
        4,
        1,
        16,
        1,
        -1,
        14,
        1,
        3,
        1,
        16,
        1,
        2,
        5,
        5,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        "bbAsw74F10P_bcvWbtz83wC9cSRvfL_aXYiiIO5Ws7bz0dfdunTFQaER0kujCzgRHT6_1J0xriFqmT3NJKTN7r7HqzfWq49Fv60F39FvxOtPpzHKT4BXuECMVG6mlqkBAHPwKwDyAuDxGSXIBwzrDSnp-OkTC_odAMsUHfDr8B387Az0EBnUJ9Q-3yDj8woBEAbkKN0p9c4ZE_z0Fd7qPAfONfbH-hfwCg3lCv0U6x0A6yL_4gQo6BYAB8r1ARwWAAA",
        7,
        1,
        7,
        10,
        5,
        4,
        -1,
        6,
        1,
        5,
        2,
        2,
        2,
        1,
        4,
        2,
        1,
        2,
        3,
        3,
        3,
        5,
        1,
        3,
        1,
        -1,
        -2,
        2,
        3,
        2,
        4,
        3,
        1,
        -2,
        2,
        1,
        4,
        2,
        4,
        1,
        3,
        1,
        -2,
        3,
        5,
        4,
        2,
        -1,
        -1,
        3,
        2,
        2,
        4,
        4,
        1,
        "FAEptmRQ_4wM0jUdRFjPh4CQzgyM-5sdntroyr18k4Ft3b7wQ_iUxerrlRTVHVBQFYHYAwotDbB3LWrXsBFixuK1zas14k4q07q-lAqlHDs0z629TRQgFefHLnkgvKt8FwEBAQADhwDl8vL-EAUfDtgp5t1Ayxvu-xgD99sS9zfBKAHcCTHd7_v9_R3oDTXpBgIHxAgl4QAfHfgEAM_wCfMO8TLn7RoU4-4z0w8FJbYi6x3rAxDq-__0M-sH2xkY4AYC-PoBLQAAAAAA",
        3,
        1,
        4,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        3,
        1,
        2,
        1,
        7,
        2,
        2,
        3,
        -1,
        4,
        1,
        3,
        1,
        -1,
        6,
        1,
        2,
        1,
        8,
        3,
        -1,
        3,
        1,
        -1,
        4,
        1,
        3,
        4,
        -2,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        3,
        1,
        7,
        1,
        5,
        1,
        "zeDCdPZnrjqvWhKm0kbFSgoTbX3vWNtzvsz93-X1ZvqzCWD8c72B99bj8t8sLvmJ-3OPxXmhZ3BLoxSKXpS7Cpb1lpotrQXV7qCvq_NlBJWh_U8khPbu0qpyyvzoWF0C9ET42e7_C-4hDwQC1fYADSLpHs8hC9VGtB8e0AXyI_gY3zDp1iYDGMAq9e8k5g3oA-4QCfH3QLoeH9EJHebsABcA4xXwL80ACAs00AzgAA4r2wv2Iu__7_D-Qd0",
        3,
        5418,
        2,
        1,
        -3,
        3,
        1,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        5,
        1,
        3,
        1,
        5,
        2,
        7,
        3,
        4,
        1,
        4,
        1,
        4,
        1,
        3,
        1,
        10,
        1,
        4,
        1,
        4,
        1,
        6,
        1,
        8,
        1,
        -1,
        4,
        2,
        5,
        1,
        "I9xunHwTd8anarqlLwMofzJS6EYz4511tsfvpPp38Fm-TB2aaANspx-QwgcTay_iupuXpXEqRn2QugobCMzYbjip0yIXkhMIcpCADNndzX1pbUFPxTWmRaO0XIcsEIyI8ub-AiHYBxH__v4G-B7W8Az7P9kPGswc-Q_NRPjX9vMj3AUG-w8yvP1O4tY5-_oT2PL7DDDdAOAuGObcOwDo-N1CBOIO5eAx-hLV9PpKxQ3mBDj49B-7AgI_2O4S-Q",
        14,
        8656,
        6,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        6,
        2,
        6,
        2,
        2,
        1,
        -1,
        7,
        1,
        2,
        5,
        -2,
        -2,
        -1,
        -1,
        4,
        1,
        5,
        1,
        -3,
        -2,
        2,
        2,
        2,
        1,
        -1,
        4,
        1,
        3,
        1,
        5,
        1,
        5,
        1,
        -1,
        6,
        1,
        "D03DdOGYNgtGqwY8w88ab_EkTogWx4DO-zYmLlgEXBZ3FErHHWPZRcPQeZx51j-pReXW16twsQEPcErFhtyvnodCt9VMu2zzWb1iFCcLkoETocwHCRBqAns9-wgeuCdc_w0Y1SbqBOUdHBC8EAEs1RsMxRfrNNoLACDQKf0T1iTW-gDwOd4b8u3xAQUIMfgJzQn5-fgAL9MZKtveADDo7kDkD_baCjXv0ELHLPkNwhL5F-sd3SQAEcYGBQUOFQ",
        3,
        1,
        5,
        1,
        4,
        1,
        4,
        1,
        2,
        2,
        2,
        2,
        4,
        1,
        3,
        1,
        -1,
        2,
        2,
        5,
        2,
        2,
        1,
        2,
        4,
        7,
        1,
        -2,
        3,
        2,
        2,
        2,
        -1,
        3,
        1,
        7,
        1,
        5,
        1,
        -1,
        5,
        2,
        5,
        3,
        3,
        1,
        4,
        1,
        4,
        2,
        3,
        1,
        "NQHRWcWwmSbKDXVVisMaQfUYc3Gn0VEBWrrFMGkGEuqRm0J5QlUVC8gbUrNL1RnWVO79lkwJm3F_MIRkkhDGXrykto2mP2TJg2Vx9qoAt4ADAjHogCfzyOGouwZB7yXfiQAH5gEHGe7WHxzyyh_uBibQP8MOAR8ABf_EDzwAtvo08BTXK-Upvvo95uNC2v0J2CoP1QIsDv7a_O0KFBHnE9YZ4iUevwoS6jEO0e5F2-777SYK7inW4ifcFwch8dgb",
        9,
        5313,
        2,
        1,
        25,
        1,
        6,
        2,
        20,
        1,
        3,
        1,
        -1,
        -1,
        2,
        1,
        27,
        1,
        "R989K5G20VNuEX4vHecAlueoFSCD2_xX0JVN-EGaGqtsWCymH6PuBaDwGUt0p3uY12aJAZQWgX3nRblMcUsm-i06tQCCgNdAylvGMPnPAWY1dNY7QMYj1vTZqMrbemT4NOoSzfsuAQb36e0q8h_A_UrL6wUTG9gU4Qr7EDG7ADkQwTfp1TL19-_-Bgodyg3xKdc04AQqzPIRIg_w9dk62Qr07yj4HQAB_9QgAP8FANMVLP_D-0DZ7j7DAzc",
        31,
        -3311,
        -2,
        1,
        9,
        3,
        5,
        3,
        1,
        -1,
        -1,
        4,
        1,
        -1,
        4,
        2,
        3,
        1,
        3,
        1,
        12,
        1,
        6,
        1,
        22,
        1,
        "cIA_Qvsjk5BqAEHfhpNlqCTVs74FfV8E7xQ87pVjmKtGR2BUmodGPAx8Efj_fhC_wSdddyfWs0UhqTPD17vrUoRfPYwT9nACqLYlcDnNZc_LVas1P0VzLrZmKb7A1lMv6PBEwCEEAQD_BAj-6ek54O7uDu0y9Ok4-PjOGAH_9PIj6fER__0ZGwTe-gIj1uwA_EL6yAsx3uEo8x3bIc0AQQzFDQAouAw8uA4d4jD09OQrDsQ8xQcDAgoHDgo",
        32,
        -108,
        9,
        1,
        48,
        1,
        7,
        1,
        "dF4BruYBxdaZnl_dHVSgV2qtOFCHw_Rt6DmNteM44Q3wY51eEnhVGGfYjqPo959fxxoJ-ou0McwPmohgb9vky1wAcR_7p0W3AtzotWHzbj3FL-M-0Y_vb2HtZG8JOW3uLRD0DgTQ4wAGMcsQLMf-Axz7ERDz3_820BgPAAfIIOv5NurOQsNDuz72DNUxxPgl7wHsHOs0wgb9EQEnAPQDDOzVNOL-ChcIyDrm-gEc1fAaIdP4CQUn1fMZ-Sg",
        8,
        -1255,
        8,
        2,
        80,
        1,
        "4RYv3KLiwWoPjzL5_rWt0iWXHiUQ2e2VJ-LPV7fAgaEhwI_C7GsbrbEHFbDoc2c-UVA9uPEB3EBkgSlZ_ahrEf_Bf3PRf-Qi0yJpHe4jEDwnF-2Cah0_bpiKX3pz25QB4vEB6_oiG9kB9h_WCxz0H_LwCu8qzv8q4usPGPQQ7BDlEPAECvrnEC_BMvYgzAT8CiHkDtIv0z3S8jIJ8RXwCt4G8hL-AwkMB7sYDhYMzDIB7t8U6BPcEgX9Cfo",
        35,
        9636,
        30,
        1,
        31,
        1,
        "J58J79v_kQHmzLxfPgl7hKcYiNDUR7vGWlsr_c8eQpw7AHmtvFxDbjANcDoJ3Naalxq-11AE8Q0kJAdIdVOZ2M4jgXce56JnO0mwVfjN4jTo4ZJV5IcJG5m3Fm3JWF4XG_v35f7vM_AJAeviMAL28wL37v8IDAgixhIZ4QQAHgD-3_72FBMBE-MF-f4O1CjpNfT2-wcRvQEz0gkQHvET8d72IuULNNn1HuEMGAAF6vYB8RXf-Dbj6zQHB-c",
        32,
        4084,
        5,
        1,
        51,
        1,
        "rAQJCwgZHhQwmHQdF5bSFQJVQ6lrohpAwBdPx1cW11oHnwW_go95-NXeSvf7O80uLpu6y_iXzqioVXyZIkmr0VRsZD55A7befRHTnnyGbnWI9saxVHZpn2qyvWmNewHzVosAAAAAAAEAwx0NIcgQ8OwqF9Up7u32KtEL9Br3LPr-yigNxRL_8RUMDw7EIvn95AM5zBX_7iLRLvLtJu3tQM0mzSPiHhL9zAoWFMYSFBIL6Bbq2DvWGN001vfyGOn_CAc",
        5,
        35176,
        9,
        -23517,
        4,
        1,
        -2,
        2,
        1,
        8,
        1,
        4,
        1,
        6,
        1,
        7,
        2,
        7,
        2,
        4,
        1,
        7,
        3,
        2,
        1,
        3,
        1,
        -2,
        7,
        1,
        3,
        1,
        21,
        1,
        "jX4zz-5Fz4KFEzn8vpGE1THlDTKhzgSyO6qYHmhwSwwp9NIQorTIDwUBCLb3vNowBw8dCfyeBQUeBQsACxEC-lLNBP4OAu7RZgcF-CX4CfI81y5BkC8B4SEyCNAhAk4AA_0Q9fsAAE3A-_gr1QX7CxnhGeoqGdIMKK8AUa8AADTZ-gH4BQAAAABE9sYAAAAAOsYA_wAAAAAAAAAAAAAyzgAAAAD_Ls8AAAAAAAAAAf8BAP8BAAAAAAAW6gA",
        96,
        15696,
        "X_faCjj9HPf5C-78LtEv51EBAdoUCPj0DRgwIqY44h7-0B3vGAJVxBHyBR0OKQEBEBsv5v75BxgD0V8aDGjRpS35jsvO6JLkE_kI2i07SrVcujUQXr2ts8608gUL_k8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD_AQAAAP8BAAAAAAAAAAAAAAAAAAAAAf8AAAABAP0e4wAAUM0Q1QxB-7gI-QE3yf4I-P0D_ToAxjMH8eIt99IAAAA",
        15,
        15185,
        -3,
        2,
        48,
        1,
        4,
        1,
        7,
        1,
        5,
        3,
        2,
        -1,
        2,
        1,
        2,
        1,
        9,
        5,
        2,
        1,
        4,
        2,
        5,
        2,
        2,
        1,
        10,
        1,
        3,
        1,
        13,
        1,
        -1,
        2,
        3,
        -1,
        -1,
        -1,
        3,
        2,
        -2,
        4,
        1,
        -2,
        -2,
        3,
        1,
        1,
        -15374,
        1,
        -50,
        1,
        11,
        -2,
        1,
        14842,
        2,
        5,
        -2,
        2,
        9,
        -1,
        2,
        10,
        1,
        7,
        -3,
        1,
        -2,
        3,
        3,
        -1,
        2,
        1,
        -2,
        2,
        2,
        -3,
        2,
        3,
        1,
        4,
        -1,
        -2,
        -2,
        -2,
        -2,
        2,
        2,
        -1,
        -1,
        -2,
        1,
        4,
        -2,
        2,
        1,
        3,
        1,
        -2,
        -1,
        1,
        -4,
        1,
        4,
        3,
        1,
        -3,
        -1,
        2,
        2,
        2,
        2,
        2,
        2,
        2,
        1,
        1,
        -14542,
        1,
        16,
        1,
        17058,
        1,
        4,
        1,
        -2,
        1,
        15,
        1,
        -8,
        1,
        18,
        1,
        -2,
        1,
        5,
        1,
        6,
        1,
        10,
        1,
        10,
        1,
        7,
        1,
        4,
        1,
        5,
        -1,
        1,
        19,
        1,
        4,
        1,
        9,
        1,
        24,
        1,
        -1562,
        -3,
        -1,
        1,
        -5,
        1,
        18,
        1,
        -12,
        1,
        18,
        1,
        -2,
        -2,
        -3,
        1,
        -742,
        2,
        2,
        -2,
        3,
        3,
        3,
        2,
        -1,
        2,
        3,
        3,
        1,
        -1,
        -1,
        1,
        5,
        7,
        1,
        3,
        1,
        -2,
        2,
        1,
        4,
        1,
        8,
        1,
        2,
        3,
        5,
        2,
        -2,
        -1,
        -2,
        3,
        1,
        3,
        1,
        2,
        2,
        2,
        1,
        -3,
        2,
        1,
        5,
        5,
        6,
        2,
        12,
        1,
        2,
        1,
        2,
        1,
        "bgJG9x71-BHzAgsS-_n6Aw8DDgUd-wQN_QkJAsY0XwkAEEDQBRnuDt4mAAYyhkpYlFxc99w9CAtXAv0IBfQALN4GJhvlGvX-7AQI_Dn25yUc1wzeDDQCAf745Tv6COv4lQGOAAIAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAwQf5AAAAAv4AAAEeBufzAEq4DBbo-gAAAQAAAP8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA3AA",
        5,
        1,
        2,
        1,
        -1,
        3,
        1,
        -1,
        7,
        1,
        3,
        2,
        7,
        1,
        -1,
        12,
        1,
        2,
        2,
        2,
        1,
        7,
        1,
        19,
        1,
        22,
        1,
        "CwHv7xId-irbRAYUBxDlJ3DleQMBD_od2wkCBQERDAXxFwEYtB72HAD05wrsCPQkCdU8J-3sKvfUF90FM-7XPQjrDQDK9EY0CQCrian3_GnC0B_3-xvg1kjMDPgy_lgA_wABAAAAAAAAAAAAAEEGwiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAEA_wAAAAH_AAEAAAAA_wABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        96,
        2943,
        "aLJNAv0CAEHHOgDrCegI6PY58tM6whwFCREBBD_j8i4Q8tEf2EUb2PTNCi_z9ADw2vplyfB69Aj-GRMA8Q7uwwkiDBUBojtTCwIV1hX29PolwBf64k39KAAqt0jlGoMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wDVLAD_AAABAAAA_wABAP8AAAAAAf8AAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAHwEP8BAAA",
        33,
        2570,
        1,
        4,
        1,
        21,
        1,
        11,
        1,
        5,
        1,
        10,
        3,
        2,
        4,
        1,
        -2,
        4,
        1,
        4,
        2,
        2,
        1,
        3,
        1,
        2,
        2,
        -2,
        -2,
        5,
        2,
        -1,
        -2,
        2,
        3,
        -2,
        2,
        5,
        -1,
        -3,
        1,
        4,
        -2,
        2,
        1,
        3,
        1,
        3,
        3,
        2,
        1,
        2,
        7,
        "DAEEAQI95MP8XO4f-_kbJ6AuCCgD3gfpNO3oM_34Iu0aIifdI-wlwQkzBPUdBP22EgIGBxcdNBsOD_wWM9NCEfdpSHoIEyW4Pt3eRA01BecexBnvg3P3hvvJDwTrGfo8JegoggKQAAAAAPUA_wABAAAAAADyDgAAAAAAAAAAAAAAAAAAAAAAAQAAAADYAfoAJ9kAAPoJAAAABgAAAAAAAAAB_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wABAAAAAAAAAAAAAAAsAA",
        3,
        6,
        6,
        1,
        5,
        3,
        -2,
        2,
        1,
        -2,
        2,
        1,
        -2,
        2,
        1,
        5,
        1,
        -1,
        3,
        5,
        2,
        2,
        6,
        1,
        -2,
        2,
        1,
        4,
        1,
        5,
        2,
        7,
        2,
        -1,
        -2,
        4,
        2,
        2,
        1,
        5,
        1,
        -1,
        -1,
        -1,
        -1,
        -1,
        -1,
        3,
        1,
        2,
        3,
        3,
        1,
        "qwEEBAQAAQC5PADgIAUPBgz9JhsI3MZG902RC-v-EhYD70SQAAAAAAAAANQAAAAAAAAAAAABAAD6ABbq9AAAAAAAAQAAAA",
        3,
        6,
        "VuzdNQHJDk8R4vnyNQDo8e82MtwU8R3U_iwAnTAx5QMMDAABzAD5OPEOPMs43BbeLgDrARUCPCclkyPTE-kQ64UAAgEAVAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8B_wH_AQAAAAAAAAAAAAAAAAAAADsAAAAA",
        3,
        1,
        1,
        4,
        3,
        1,
        3,
        1,
        3,
        3,
        3,
        2,
        2,
        3,
        -1,
        -1,
        4,
        1,
        3,
        1,
        4,
        1,
        3,
        2,
        -1,
        20,
        1,
        4,
        1,
        3,
        1,
        11,
        2,
        -1,
        7,
        1,
        9,
        1,
        "RPIekcQA",
        3,
        30,
        "M_wrLkawLQfO-B3eV7rpY90A1QRQDNFVsRkA5xH25ir1DADYABoM7q-J6QP0Iv7aASYFKuAd1CAU9gLvBzHdDPkPAAgNGyQCBQMT9Q0FBAX-EvIJ-vwfCQAIAQAIVQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAAAAAAAAAAAAAAAAADrHAAAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAcAAAAAAAAzAAAA",
        4,
        1,
        2,
        1,
        2,
        1,
        2,
        2,
        3,
        5,
        -2,
        -1,
        1,
        5,
        3,
        6,
        5,
        3,
        -1,
        -1,
        -1,
        2,
        3,
        7,
        3,
        6,
        2,
        6,
        2,
        2,
        1,
        4,
        3,
        4,
        2,
        12,
        1,
        -1,
        -2,
        1,
        4,
        10,
        1,
        9,
        1,
        "NwwPBgICKu0SAgXxDwD3CAEY7Bru_gXxHfUMDRHmGRwAI_4H9fnnFDzl9Qgu7hPtDd_-HgoNFgPVQw2tAwoEAQIIAwILBAcGpf5LAgMCAAr9DP4EFQb5CAECCfEP9l4AAAAAAP4AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAL9EAAgAAAAAAAAAAAAAAACnXEwAAAAAAAAAAAAAAAAAAAAH_Af8",
        96,
        7915,
        "-xv7DegT_vcMFusGC_ge_AkICwIOnAnBPN1gcgEAAAAAAAAAAAAAAAAAAAAAAAAAD9c_wQBA",
        6,
        3,
        1,
        7,
        -2,
        1,
        5,
        -2,
        -3,
        -2,
        -2,
        -2,
        2,
        2,
        3,
        1,
        "gBD5Cg76GPsI9J9-_gkMAc8JBAz4M-oV3AIZBgDjAgogG_D08_0bAd404VYAAf7HXgAAAAAAAAAAAC_RAAAAACPeAAAAAf8B_wAAAQD_AAABAAAAAAAAAAAAAAAAAAAA",
        46,
        12803,
        25,
        1,
        25,
        1,
        "ahIYAxLv5Q75DlDO9Sv67RPZawXuDdALDRweKjbnEg8cIOfVNQEFAQEABQEEAAEBYAAAAAAAAAAAAAAAAAAAAAAAAQAAAP8BAAAAAAAAAAAAAP43_wAAAAAAAAABAAAA",
        4,
        1,
        -1,
        -2,
        3,
        2,
        2,
        1,
        "LBLVHx4H7VjhCgP32wAKAQ8iJgPYSQD45dot9SPwAsIhGw5OJPAKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        6,
        9641,
        25,
        1,
        65,
        1,
        "Oe3kNgS-_BT0HCHgBuQ0AgHeXd0uAb00AMcDG-a2rP0YL7AgMNT2-zyUYKF8Qt8cRqwmzADd8h6a0eZHTLTCARX9-x_cGr8y3MLjANzw4zUGFCi13h9fA_7r-Qn9Vm0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAH_AAH_AAAB_wH_AQAAAAAAAAAAAAAAAAAAAAH_AAAAAAAAAAAAAAABAAAAAP8BAAAAAAAAAAAAAAAAAAA",
        52,
        9016,
        43,
        1,
        "a13dEfwLHgzvAQ4qCPcd-xkOIQMQ_RESdm6VrwlBv1a_rhwBDwj1BPwM9Bz-Bhrq-wgKEwD2ARQMAP0X7wn4XboIBAX6B8QG_gHib6QIF_ECVW3-A0bH_jISAQkbAPiT3AAAAAAAAAAAAAEAAAAAAADrAAAAAAAaJcr3AC7SM_0EAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAADWKgAAAAAAzwAAAP34CAD_AQAj4AAAI908wf0AAAAAAA",
        35,
        14792,
        58,
        1,
        3,
        1,
        "lzLg8gUt3_wn5kYA1ira9CAS_CgB3BHvLCbiCuYlEna98NsCQyzGHwHjJwIN5A_xAywN_hsECNQGPQoN3QEOEgEAAQT9AgADAgEFAQACAVkAAAAAAAAAAAABAP8B_wAAAQAAAAAAAAAAAAAAAAAm2gAAAAAAAAAAAAAAAAAAAAABAAAAAAABAP8AAAAAAD8AAAAAAAAAAAAAAAAAAAA",
        3,
        2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        1,
        -7177,
        -1,
        -1,
        -1,
        2,
        2,
        8,
        5412,
        88,
        1,
        1,
        -5506,
        -2,
        1,
        13,
        3,
        1,
        1,
        6,
        2,
        1,
        -3,
        -3,
        -2,
        -3,
        2,
        4,
        1,
        6,
        -2,
        2,
        2,
        2,
        1,
        1,
        26,
        1,
        -24,
        2,
        3,
        -2,
        3,
        2,
        2,
        3,
        2,
        2,
        -2,
        2,
        1,
        1,
        4,
        -1,
        -2,
        1,
        -2,
        -3,
        7,
        1,
        4,
        2,
        5,
        1,
        "NUQEW2JW-AIc8_wv8g7l-wwI_hzzoo3e_fbbNxwaMMr-Agf9_X_fF-gYG-MAAAAAAAAAAAAAAAAAACXc_wAAAAABAAAAAAAAAAA",
        15,
        8194,
        44,
        1,
        25,
        1,
        "kQQBLgcDAAULFCAD-v4mGvr9Ax31EB3x8QAFAxIJAOYWKueUAAAAAAAAAAAAAQDfAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        9007,
        "TAYK6SA74eIIJA7NMvUO3esEcxjOMd7GW8zbJNgpIsL0KSuyOzQALADsE-EfHpk3ENol2P0L_t-L2eQCG9dWq40iANgtCwkFBAIJBAUNBQBnAAAAAAAAAAAAAAAAAAAAAAAAAf8B_wAB_wAAAAAB_wAAAf8AAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wEA_y0AAAAAAAAAAAAAAA",
        8,
        1,
        76,
        1,
        "JMsa9VWLLGDHJuEaJuYUF9-7l7oARbrc_BUhCxPvASbcDwgUtUqscS-9KQBMjFH5Ya8K2Vjqw-ovIxT-GO0TixouAAT8DQD5DAAFCMABaf8BAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAA_wEAAAAAAAAAAAAAAAAAAAAACQD4AAAAAAAAAAAAACQA",
        3,
        3,
        2,
        1,
        -1,
        1,
        -2,
        2,
        1,
        -1,
        -1,
        2,
        2,
        -1,
        -2,
        -3,
        28,
        1600,
        1,
        4,
        1,
        18,
        1,
        7,
        1,
        11,
        1,
        4,
        -2,
        -2,
        -1,
        7,
        2,
        3,
        1,
        2,
        1,
        4,
        6,
        -3,
        -2,
        -1,
        1,
        6,
        2,
        3,
        3,
        1,
        5,
        2,
        3,
        1,
        -1,
        -2,
        2,
        1,
        1,
        4,
        5,
        1,
        -1,
        13,
        4,
        -2,
        2,
        1,
        3,
        -1790,
        "mAEzPAsDAwL-A_4HugcECg8BASCPAP_UAAAAAAAAAAAf8wAAAQAA8A",
        3,
        185,
        "Cg5YkBHqhHElFvwE_tBY9OwNBgr1HwwHGvUgHAAJAkgAAgQBAgQAAQD9BQcDbWYAAf8AAAr2AAAAAAAa5gAAAAAAAAAAAAAAAAAAAAAnAAAAAAAAAAAAAAAAAPw",
        3,
        2,
        4,
        1,
        "bjC9CAgOAAQGAQECdSl92wFyAAAAAAAAAAAAAADxAAAzAA",
        3,
        2,
        2,
        1,
        2,
        3,
        10,
        1,
        8,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        -3,
        2,
        2,
        1,
        4,
        2,
        1,
        2,
        4,
        2,
        1,
        10,
        1,
        7,
        1,
        4,
        3,
        3,
        1,
        2,
        1,
        -2,
        4,
        1,
        -1,
        2,
        2,
        -1,
        3,
        4,
        3,
        3,
        2,
        1,
        5,
        1,
        "HQEAHpgr5QgJ9wMLAf4GB5cAAM0AHOsAAAAAAQAAAAA",
        3,
        2,
        "IQf6BQcCHxXhBAPZMbOI_PYoTbLz-QEGAmwAAAAA-QAADQAAABTMLgAAAOcZAAAAAAA",
        4,
        47,
        "2-YBFPMJOMwNBQL4HwDjCRj8R9vnDesZFQMGIOQAFu4IEgDv-eVn0vkOQ80GIVmj8IAAAAAAAOcZAAAAAAEA_wDnGgv1AAAAAAAAAAAAAAAAAAAAAADXAicAAO0TAADmGgA",
        9,
        5477,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        4,
        2,
        19,
        1,
        2,
        2,
        2,
        1,
        -1,
        2,
        1,
        -1,
        2,
        3,
        3,
        1,
        9,
        1,
        -2,
        5,
        1,
        8,
        1,
        5,
        1,
        -1,
        3,
        1,
        -2,
        3,
        1,
        5,
        1,
        "weR9EgEJAhKBAOoAAAAAAA",
        3,
        11639,
        "1QMA2IyBMJzAQSgJ_f4IAQMDqRv5Bh0E9vMFNuFFAgIYAUHoC9ws1y0BHRoB8vc_8xIRIwpDq01ShP4FBADxBAUCEQD2Bgf0CA73EgoEDwwLHf7NAAEAmAAA0_QMHtw6xgAAAAAAAAAACwAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD-AQAA8QAAAAAXAAAAAAAAAAAAAAAAAAAAAAAA5gA4AAAA",
        7,
        1,
        -1,
        -1,
        2,
        1,
        -1,
        49,
        1,
        -2,
        5,
        5,
        -1,
        24,
        2,
        "PCD8DNkXCUdaBk9L8y0FNHn-E2IF-QEHCA0A-JmB7gBgAAAAAAAAAAEAAAAAAAABHgDsAAEKAAEAAAAA7RMAAA",
        3,
        27,
        "HxzoBvYFJB7oAM4p9gQdMPcG7BQEAQ4G6y4E7yIFEu4eEPkVZl0BAPQSCOsNABEH9hP4DgIXAPX7Fg14AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wEAAAAm_wAA2AEA_wEAAAAAAAAAAAAAAAAAAA",
        96,
        8358,
        "YgIZDe8CCwQNAA8EB3wFDfz8EhYGCdQI_egfC_wHB_xOF0x3AAAAAAAAAAAAAAAA_gAAAAAAAAAACgAAC_UAAAAAAPcAEg",
        3,
        3154,
        -3,
        1,
        -2,
        2,
        1,
        2,
        1,
        -3,
        -2,
        1,
        -3,
        3,
        4,
        2,
        6,
        1,
        6,
        1,
        -2,
        -2,
        1,
        -2,
        2,
        2,
        -1,
        -1,
        5,
        1,
        2,
        1,
        -1,
        1,
        4,
        7,
        3,
        3,
        1,
        3,
        2,
        -1,
        1,
        -2,
        -2,
        3,
        2,
        -1,
        2,
        1,
        2,
        1,
        -1,
        6,
        900,
        1,
        22,
        -2,
        -3,
        -2,
        -3,
        1,
        9,
        38,
        4,
        2,
        1,
        -3,
        2,
        1,
        3,
        3,
        7,
        2,
        31,
        2,
        1,
        -1055,
        -1,
        2,
        2,
        3,
        3,
        -1,
        -1,
        2,
        2,
        -1,
        -3,
        1,
        -2,
        2,
        3,
        2,
        1,
        3,
        2,
        5,
        2,
        -1,
        -2,
        3,
        1,
        -2,
        2,
        7,
        1,
        -3,
        -2,
        2,
        4,
        -1,
        3,
        1,
        -3,
        2,
        1,
        -2,
        1,
        -14,
        3,
        14,
        -2,
        -2,
        2,
        1,
        3,
        2,
        4,
        1,
        -1,
        2,
        2,
        1,
        -3,
        2,
        3,
        9,
        1,
        -2,
        3,
        1,
        "OqwE3AsX9QcaQLv-G_WV4gAf4wAAAAHjHQAAAA",
        5,
        7923,
        2,
        1,
        29,
        1,
        37,
        1,
        13,
        2,
        "ZAEMBAABAgMABa_9GX3VyhcFBAUKOQFL8wGZAAAAAAAAAAAA4QAAJPvh_AAAAAD-AAEpAA",
        5,
        5,
        1,
        5,
        1,
        -2,
        1,
        4,
        -1,
        1,
        -2,
        2,
        1,
        -3,
        2,
        2,
        -1,
        4,
        1,
        2,
        1,
        -1,
        -2,
        -3,
        -1,
        3,
        2,
        -1,
        1,
        4,
        7,
        2,
        "cfsFHgEBCfwO9g8AAwvs_hL-E_YVBP39Bvsb7QoCEO8EBgryGvL8A3IBngAA1wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAQAAAAAAAAAAACMA",
        11,
        11,
        2,
        1,
        81,
        1,
        "GyDl_R_sAg71Dfr0GRD1B_kUA1obkQAGBQEMEPkL-wQFsAQICgECHyPwBAwY6xQBCyjh6xXxMPf5B-4p9goKJBQPWcwBJzUBAQUDAXYAAAAAAAAAAAAAAAAAAAAAAAAJ-wAAAAAAAAAAAAAAAA4AAAAAAAAAAAAAAAAAAAAB_wAAAAEAAAAAAAAAAAAA7Av2AAEJAAAAAAA",
        3,
        2,
        "Kf4I2SkNAgYEFgcR9AcCgAAAAAAAAAAAAAAJDwAA",
        96,
        374,
        "iQIAAQQFAAIAAQACAKYGFwEQ-gH-LOT9IPAJ-wboFQwN8BjhCfb9GQXkNAcA-gXcQsoV6vj4MQPwDwEC-xkX4gYI6yMJ6_z3DQdCn1oA_OQP2yEcxw8Y5_QLLRv4KZgAAAAAAAAAAAAAAADuAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAAEA_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        18,
        4743,
        1,
        6,
        1,
        16,
        1,
        5,
        2,
        3,
        2,
        5,
        -3,
        1,
        12,
        7,
        2,
        4,
        2,
        -3,
        -1,
        3,
        1,
        2,
        3,
        5,
        1,
        4,
        2,
        -1,
        4,
        1,
        6,
        1,
        -1,
        4,
        1,
        4,
        1,
        -1,
        -1,
        9,
        1,
        -1,
        7,
        1,
        3,
        1,
        "xsH8J-nrJznGCP0XB-kT7gkQDvUNJ_zqCxAFFwL5CwEAyukCCvoAEPQg4zfw8e4UAu4E_g4K3zkB6i_WEAINDOYP_h4VABDz8ArcJPEFCAgc7woQ_AoAAyHx_RIG9PuHAAAAAAAAAAAAAAAAAAAAAAAAAAABAP8BAAAAAPcAAAAD-AABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAQAAHw",
        6,
        1,
        3,
        1,
        11,
        1,
        3,
        1,
        11,
        1,
        2,
        1,
        8,
        1,
        4,
        2,
        1,
        5,
        3,
        3,
        -1,
        -1,
        2,
        1,
        39,
        1,
        "Hwr7EQj-vQIAAedXfAAAAAAABQEAAP8H",
        3,
        -1572,
        "LQH4AgwC9wAJBQQBAwoECBUGAk8Gfj4BBwcAAcnMRwv-AQMPCQADBQQA-vwREIU5Fg4GD_sEAgQEBH4uB5hTHPu-EA_8H7UF2QEABf0AFIIAAAAAAAAAAAAAAAAAAAAGAAAAAAH2AAAAAAD96RcAAAAAAAAAAAAAAAAAAAAG5BkAAAAAAAAAAP0BAAABACAA7wAAAAAAAP8ABQAAAAA",
        96,
        2583,
        "Yv4O-AUNAPMBBBL4CvwDEAAGkQAAAAAAAAAAAAAAAAAAAAAA",
        3,
        2,
        "tf4Fmig5MhlTD0sJ_P0JEQACA-8AC-olCgDqFQHoJPMWCAEMAfQLCgX4-wfzF_cADgD3JQUF8gQQCQT7CwHZCQf6EvsGOgf7AZEAAPsS7wABAAD_AAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA_gAAAAAA2SQAAAA",
        96,
        4607,
        "5QUDTucslQn7FvoGBv4bAgINQQKJAAABAQz_AAABAAAAAAAAAAAIAA",
        6,
        1,
        "jHEMAasCABAD7CCtHxl1K1_EriwTAp__AQD3AAAAAOEf_AAAAQAAAAEACAA",
        4,
        2,
        "I2cCeiIA",
        3,
        1,
        2,
        1,
        2,
        4,
        6,
        2,
        5,
        1,
        -1,
        2,
        1,
        8,
        1,
        4,
        2,
        4,
        6,
        2,
        2,
        64,
        -144,
        2,
        1,
        -1,
        2,
        2,
        2,
        4,
        -1,
        -2,
        -3,
        4,
        2,
        -3,
        1,
        12,
        -1,
        -2,
        1,
        9,
        5,
        4,
        2,
        5,
        2,
        7,
        2,
        7,
        2,
        4,
        5,
        -22,
        3,
        2,
        3,
        1,
        2,
        2,
        "3wKZCAsAARr79w4B_P4GoF0DAQT-BPwIAARz_QMB_gQDliQgJv6KAQQI-w_xCw4GAwsDmQB8RgQAAgZDxgGcAPsAAAAAAAAAAAADAAAE_AAAAAAAAAAAAAEAAAAAAAD9AQAAAAEAAAAAAAAAAQAAAAADAOAgAAAAAPULAA",
        3,
        59,
        -2,
        1,
        -2,
        -2,
        1,
        6,
        1,
        -3,
        1,
        -3,
        1,
        4,
        1,
        4,
        1,
        50,
        1,
        9,
        -2,
        1,
        9,
        1,
        -3,
        2,
        5,
        1,
        5,
        96,
        -610,
        94,
        17649,
        96,
        -17743,
        94,
        17647,
        96,
        -17741,
        94,
        17645,
        28,
        -17739,
        1,
        5,
        -2,
        1,
        6,
        -1,
        -3,
        2,
        6,
        -3,
        1,
        12,
        -2,
        3,
        1,
        -1,
        -2,
        -3,
        4,
        1,
        -2,
        2,
        8,
        -2,
        10,
        1,
        2,
        2,
        4,
        1,
        2,
        2,
        6,
        1,
        9,
        2,
        -1,
        6,
        1,
        4,
        1,
        94,
        17571,
        9,
        -17665,
        3,
        1,
        2,
        1,
        -1,
        5,
        2,
        4,
        1,
        3,
        1,
        -3,
        2,
        1,
        3,
        1,
        2,
        1,
        -3,
        -2,
        2,
        1,
        -1,
        -1,
        4,
        2,
        9,
        1,
        -1,
        -2,
        12,
        1,
        -1,
        -2,
        2,
        1,
        3,
        1,
        -1,
        6,
        1,
        -1,
        9,
        1,
        2,
        1,
        2,
        1,
        94,
        17530,
        5,
        -17624,
        -1,
        -1,
        -1,
        5,
        2,
        11,
        1,
        45,
        2,
        2,
        2,
        12,
        10,
        3,
        3,
        5,
        2,
        "LEwbUQn5AAAAAA",
        94,
        -5608,
        4,
        5540,
        -1,
        2,
        1,
        -3,
        3,
        6,
        2,
        1,
        3,
        2,
        1,
        -52137,
        3,
        47508,
        "hO7TQAIo6XvzfQrWqZwZD5Nc5QCWH3HGiYbxqwhOiHsCAIN1-g4h-IrqbGkFUhA8fDICBAABABj7G_4Dmk0uBgD6AHGWAQD4AAsAZpoAAf9mAJwBAPK6t48SAe0V6wAAulsA6xUBAgBZqAAAAOcbAAAAAAAAAAAAAFZJZA",
        3,
        -5,
        1,
        -43,
        1,
        42,
        7,
        112,
        "rgxNUg",
        94,
        17580
      ],
      big5: [
        0,
        942,
        "8EHQotHjCg87q1EwfGXPoA0C-A9ujclE9Qgv0HWEEOj9iqrZDJqc_LjIATD98RzrtkgR661DCfr_AJMGb_iTBHCMBF8MAAUAjAb6BvoH-Qb6BHCMB2j-B4wEcf38kgeTZgb6BvoG-geH8A",
        0,
        1,
        "lYdEVjo_KZDraxZFgEFIIOVEcSTS3hs719EL-VC5yMpphxYGmrgQAKo-nVdHwRGreRGYAOKCs823YS3Ic654vKki9p_dkmEMAOt7HOQbQIlZ6wYpHqws-NVBFJpyC4B3h39_gvw6SG34FRaJk8GsXH3cfwdeWkEHfH0FfdyiBnwBAQseUwWXAMSgBfsG-gRimgReQCU5BfsF-wX7BvoGZUEb9bU90j_75wHsBB7sB-wT2D6kP2UFlyu48gvtlwZ6Il4HrLuSBmOXBZ5dBMM5BPwE_ATD5lMFY1-llAWFDi8",
        0,
        31,
        5,
        -28172,
        "QMu4epBujPgAeIp7oN93idgFVKcE_ARVAKcE_AdSpwQ",
        4,
        -118530,
        "QM2-ADHAC_JRtlCtg4b9ANgFVADQ_wH_Af8B_wH_Af8",
        0,
        1,
        1,
        7659,
        0,
        1,
        "wAk23-wRcB7iAf8B_wI",
        "$8",
        0,
        1,
        1,
        7277,
        0,
        1,
        -1,
        1,
        -7640,
        1,
        374,
        2,
        8568,
        0,
        84,
        1,
        163789,
        1,
        -37477,
        0,
        1,
        "CmU",
        0,
        2,
        "PZ9wkE4gL_Q",
        0,
        2,
        "XddbiA1_rR0nR7wGkhKCBgkNEwIqATE3APrrtE10BWDobXhuBw0MBw8mMEJUn1b3I4MABqLq0HiCXdgHhesAAAIAAAABAAEAAAADAgEAAAACAAABAgIFAgEABQMFCQAAAAAAAQADAAEGAgAEAADlCAHsEdg",
        0,
        4,
        "jCulXZHnGe8",
        0,
        1,
        "C-pLpI3zWAU",
        0,
        2,
        "nycF-0IxKI5lsftdyo2AHq5RAa6MBfsEwjoFWA",
        0,
        1,
        "mqPabhTz",
        0,
        1,
        "EVoiCe3ZCtqCdo55mz1c_gY3K0sUcIq6hPQVEeB-1SAIg-8Wlp_hp16ibmBJBA4RDxAEFh4oCgRvpmUZF-2ZJKBJUQAF2l8E_AX7BfsGcAAAAAAAAeUb7xIA5AAAHQj4AAH8BAAB4h7iHuIeAeEAAR4AAAAAAAEAAOAg4AAg4KMFeA",
        0,
        1,
        "Q_4A0T7WZLp6JVMABAxkrH9tDF270Oz7oIr8_JdglvJlOMZwjpFur5jwxFKsxzcg5l229fqB2AT8BfsFeIMEXZ8Hr0oF-wRkmASbYQReDZEF-wX7BYd0BfsH-QT8BIgqSgb6BPwH-QT8BvoE",
        0,
        1,
        "QwIf5hKICl5To3bvtP2O-BhNcp1uiWmC-Cmm2AX7BvoEa5EG-gS-oJ4FYvajBvoH-QT8BcD7",
        0,
        1,
        "2X5MDi5nAP1_eTKDSCrpgH68R0FJaf3w_yTfWMDp9O9DlQSI8IQF-wf5BF2fBPwG-gf5BYd0BPwEskoF-wf5Bw",
        0,
        1,
        "CzRoUHjXQUiQBWIZgAU",
        0,
        1,
        "UXZ4uls-qwj2UuJB_tgF-wT8BPwH-QV46wM",
        0,
        1,
        "tJUb3VgMSk1Y3IRKK0rg2sZKjgb6BKUXQAWG1p8HrskO2g",
        0,
        1,
        1,
        157629,
        1,
        -38905,
        1,
        7365,
        1,
        505,
        0,
        1,
        "RIOFc89zWTrc3vH-forw7RlmsrqbgBXn2AT8BVwBngZXowb6BHqCB_kE_AdVOGwG",
        0,
        2,
        "XRbWP7y_YPEHaXU2yPAlwXawinq4Ru7BWI5fSLZJtWbor-wSA_wK8wjYBfsG-gb6BvoE_Ab6BPwEo1kE_AT8BVijBfsG-gf5BmGZB_kF-wX7Bg",
        0,
        1,
        "Q2eWZpkE-3uD-LtPTJsQaZ6naNsQg3Q6xDvLBfkJwipUq4J76jrIJ_USbpA1yWbfIff02Ab6B_kF-wT8BWKZBoZ0B_kH-Qb6B_kF-wX7BPwEXp4G-gT8B_kG-gf5BPwF-wS5vy7T",
        0,
        1,
        "Z1tij6YA7KJRLH4vPBjBYscAXPiMtkjLMzPLt-F1lx05ktiZa46EecwyNMszywMXpj0P7TXZ_PpYr-_YJtklsE6xpabNSzbLbHVxjTfYKYQ_co0704OPVJSHa_MVJugbHM6xOud0tZcr-r83bcgd1_C99pae2UN6vPnY7kXUX4LkLXI1UehEugQxvgCApJZo6L1ZBBFW2Aa-_j4H-QWUEP_cfAWkthyFBLVHBvoG-gb6BlejBVmiBHqCB_kE_Ab6BvoE_AX7BvoE_Ab6BvoFfX4E_AT8BPwEe4EG-gb6BvoH-Qb6BVqhB_kF-wb6BvoF-wT8BfsGevrkogec4O0DVKpT_z0H-QV44CH4C38H-QS7QQRyAOcnAwDZKgMGAQAEAtwkZgSj-gMDWQZW",
        0,
        1,
        "WPK2fdi4R_YLBlycU-18Z_IGaHqr1o5YD4QCqWuipKqXLwhGlRlq2AehAFgG-gV2NQFPBK8CBwEAAEMGuQEAAAE_BMACAM2OVYoEuswy",
        0,
        1,
        "O8JoCzIixcD9KH0qM3iL_djxP890TpqHoJE05p6DujmP0x2rsq35WQRRaOsyLLo74BqHavfWIzV15IiAwzXFTMty55CLVgY9dm7bBiiGyHjArB8pCxObUB1rBMOeS1AFk-zvjQVYowWEdwaxAuD2DGUG-gVfnAVuLfzdhwdhKm4GZERSBpxeBfsGudnjhQS342IFwtjXAQH-AVC1KdsAgAWBAAF5B4ZzB4oBbgSQ",
        0,
        1,
        "AFCzhk52wAGjydNMsD_9WNaoi54R5hkO8SOPgECKtlWL-TEwd3JmBZbLmgZ9GRdNBPwGnAEBAgQDGukX7xHw9hT5DTkF-wRkAhg",
        0,
        3,
        "aAIKxpjP2xU",
        0,
        1,
        "1nsoQ5ywc9kYBt66RWLuAOcYN3P7cr06iAnyTAObhVMFpVYFb4wFgHsH-QfAALxExxjwC8QHlAb6B2QC",
        0,
        1,
        "1XjL3n6ZOgMmOaQA95ta21MA0fVjtuWK54v4hazpD5NABlxcfAer0uGbBYBC0tSTBPwGbu37pAX7BK7FiQZ7KBdABIN5Bw",
        0,
        1,
        "SHigCpS4qBSNq7RMQt0gY-o15FCpom1mgETGuW3x-nPdibxRfN4vUAkNpRKUFGYXCXpnXYQLKg2JZaejLQEV6HNjVDLfuFHeGAtS8HRUC3337jZBU56fj_MrYVtX8Tnt_gmNORgHOuU2GQaHDvwQaaxYuAkeIYo_KIo0IDYDH1pttAxjAhBc2136JvekaAA6DxEI8T88qwpB4fChZL4DGg8JtuSbL1GUdofmnHdqFoptU7-GitQMioNzixfYVQ70EQANhzM8DwIMBMKkqQlJ0yq5SKajzCy5XaYjUFBwJZ7IjKkNLGcLLiFpgj7OLyPW0yZQ_R6NfgHYmLU96Bj9erb7IYl9Hn0GANC6LuFPs-t6DK86yDYBEyOYQLoYAAXuIXcQtcD4UaEb3ifz8BicXNm_Xi97AhQKBjge02d3ACTnynTPzCiTdY48gbrlvhKVmKyI2T66ZC5dRI0tF_T-EuxC5K4Yykz3_C56S7fkf_evR1Sl4hQt26ixcGIVRm-ESSjSLm4MijDPDCBmNTY7z0e2qlQ8tYDwXc6YhU9JBhQRqtx4ggI7xOYIo2j9jYxhEMKiBGWiT7E7xBvj55owgQ7yUHI5rhZogvC9aD2NS6KoVkrDO9mFmit5QjzZcLAzt70f_VtUZD3j8vaP9VzbiSg0UQrpuDUAFoJuaaOGeT2-WAALA7HlsXcCGwL9FKXCwXbFOV7e9mqRzfqPdNsUP4NK2UOPEjXaJA_ZDABbqCcVChOVmTU5S8P0Ci_uVVA584KIOMZdVPBCycqAtEF1BqYxtqFBzz038eNbn6_axQgMEEQTMgT7sJJdZDaiDWJ2N3uC2xFrPFMVlm6rTFqkn0bcWtp7XynaIV-i_wr0qZy4sbCchMdOaYi4Gue10BNBhJChIPJj_6hjiEvGqUiFZ-36PvZ-gIijM55_f4J_3h2JdtUonHPnYMggf3lVwo8w5nZrN9LesDxeGtU2t3kE2z5sfdwO1LlchzPktlNKtIBsfnTONr0mEPPYLUfMlovL2UAHcIHyGYZzxap7apRvzBURDAERDXQWgS1Izcv1b7dAG1Zi_hcap00Y2-_uHwv4sMPsEP43W8sdjdwwBAWLwBjWSPPwDp7vFi7UR_zPnp9MtG4KAYOe7hkFGDOeM_8lTRqIMNLvJtYGABwqwfq2_AxaAGuST7Ap1UK8eIa6RHaeBOTL2Xk7gxIMKtS3JfQsygUuUK5L2wQIA5F1BKATXJ6ENxSLpMfWBY2NNkZ0_iJl6rpyqyZmjOIGcrGHp5Mi3Gi72qVX9wn-TMN3a7Okwhvk0jKJbuGnlEmWCeRnXdOG0IyAIdynhcaps6J3jkstfj7P2RWyKSK1SvKnYy7RioXz1yF6mvbSHrlFY5uBfnBMSVhcUfxBxwjp4SMG8qtg9aFYoHc2vcrSOeHRhNnb7Ub18RCQbjrEvkvFqdK6V-Cwm2Jlmsm4m7CIWzLtN-SFhCPaPss-yvsW12qUis2myTbSIPMWf6JPjDRkZcuLND-UYE67QDq36z0UShhyo1wBAQAX1ke56RVvstM9yjkeGn2e_GNhnVCuT-jnOaTMSkqdMG2MCxHDO7bcMVmXn-xx2VtkunpBQfXDaZM8QrOKQHjqiwSHdINWP5Zxdq_xvozNyOP-tEop1cobi9buUEJD7_-sUhruRF8PPd01K_3gdGnRzKu3vgFslVmYweJ9f7_p_U-vNdGf3oH2vEK9_ERZPGe41FY35P9ykiTvRWMBN-AdZb_Z9QjPSJ9iHcsV6OGv3JBlmXSlI9IXTH_9AQUC0X3-3NVPr7tJgo_oI98T5B--INcqAhWDYCy-MfFaep-AkGcbPKZVmS8GgVdBvWCkNsJeYT6TZZKL2Y59PMJmLK_ELt2_Mjm1tlgF-c_IXbZC4yHnL-fCPDXNeMTMyEYnnC0R1qN36IV5lDw3G1586xJu3LNUqbHRxfjB2Itnpfmk6Yd7NasedjtAy_6Gs4qi3PdwjkoFUW-Hd2i91r1DeYo9ZUaZeucvD3RL6wDMPNwd-BTJNSV6XjYMvD3B01PYUZypjtSoVBHy9wfEP4kkqqCMg78r5XFL2G9Kr2e7jmYx3--FebJR_B31XFJO-WmFWKY7bNGE-7BScoygBjcPH4BiHXp0zDKSkNPl2wBr1UW1M9zznUdiI5Jnl3QAiUPBVVhNK5xu-kn9iAPjE40qjPoOhyGqP7l51qBLArtRCAU5s1i1aoooKNMEOZWTbsnUdu-rYFimRXAyGpQ5K283-mMPo0Rco2SaTiaEpktq3e0xAykqy3oJCPYDAelOvyrn7xrM079pDf6B9JS4RZ9ZD3pJGukpkm3ryEq2114duDDxom-kYVNxOUbf28ozdRhMysNCOBZaDpbnHwL09gEHS2hLvmr4xvnqGlpCYZHH3T2SP50vxN9r1kE3Jn7nBy3QCCfXJt2SbHaIOcWWs_VR2SJK3kjiBN0kM09UmoH-JzFJdXy9KCx9ZVV8q7UmGaljYozYed0RuZQOy5zci9vZlLRIXegW_5kqO7lF16lFbQ3v_szQEHyPrFLvDZn8ZNhp04N7AvwBZoWaZCXWniNYkEQiS5bVRi7BiX0K-SbZwjvMKGX7VlfSvFbKf9XGCuKaoGKMX2xFdBtucQ3aoe0BFPoBd4Xiuin67iYREKf2ndM6sQUC8HHGkdwwNoqe1eFzANnl9NG9Hy9ljKJbBNUvaAy32s4o-DfIIJtHAye52m5Pl8VxyIxylSKMobMTl1tbS7OEeopyyHUXnbZIg3oneTYnSLYo1pQvzWykTImAC31qTrDy7CSLg3jiifd--b3Vllsj8AffFmGU-RH0fIjuWNdn_kT_9TtkBTeWi8BceqBbPm_kEkOQHG-s5sLBPLCUNqNO5pm-_I2PbNlU6GSEzTypUNopcNK6Z6HnZq8C_EutZpg41pfq_AbKrQDiWEFwYCQaB9p76xNBsJN4E9lmnd4tkmIJw46sIw1heOG8MjBrk7Nv24Rtf18sH-jm8P-7pJzYJ6hXdEnBgLQDRnyP_fUL29IIV12RWgKVeIY82SYcQGwLVK4Z6B7EGxFYdHHh82l04vdX2IVkt_ZUfwZrB-8XRyZ4nWHd1Ali0LRbagu3WZZSqc8CIbg9ZVG1DW4Mq1ER7x7Zl2Brl3T7rdxTtJd4lViRgiDJiHWtWEt6Ml-tW4ag7ozKNPUJJtiCOESsMwf0sm0k2_bxla34wm2tD9S-SqswwVX2isYBCbVUyLwkQpcjqWPYGgn0eVIyCAh-zqrMmY58kO0CbE5DBe2_oYwcmLs5nqYs_BWFQ8No9QrnmcSBXsirUbM_02nDkmvXy2FWyU1MYPYUHkOO9gu6px7lQk2VQwAboEoGYLS5U4hcn-4U00HE0FobBADCDQMF2DpE7ioEGu5LE-OMiZxnndgIK5pc6LMl9SfjlbzRBO5fDCYloGKLkA0JFOEM3_3PLtAFhwchSrWqKSAJvEoKC_NRQAkOlghEGQAg7yvbWKUsgov_BPsssAXq94gEE_QCInfn6xYxAx4d4wNNs-w3HAIAuCZBB6BtmXdJ0SJvOhbPUw0msKYRIHrvbn6ke7kiFhcnGegzAG-W-h8fPFVFehCWUCQiScwIwQ5bH5yCHSl7xmMpAEudexyDuoaWEwEIBMQJCAFmkOgyMgoJLxJF_BAjBwcACEVAKJcLbVfpGw8QK-kks3QETD6xuoMb9HwPkY8D0F_XUskKmmcaChoEDVTXntJz5RdbEwJ4sk7We4bww1FCKQI7-b_EMAQLCBUFDgbPe_tTq3aIX3mo6JSVaID3h5Nr0ys0znScG85_f4p0fKoTvAaI0qO4R_cHD-8h3ThqW0nsyHGNmWWpVSvTbpCEjNl1ncA-yjSTa0yy6RUvrCJ4TjgX5wr0MaclNshDu1Gw_HqEjnDqFPYoSJaeYDDO8UrDMc3TK32BgbBCiuYYI9vmGP4B4hwo1mSagPqDjXHNgrzy_KPefzPLjnCxTuAfJtgErUwc4ki2is-knbepw6mR9Ad1jQDYBfsFZAWSBGNgOQVj9w-SBGWXBvoHZvOgBGkACP8B-PqZB1cOAP0cAADg-yUA2wAmAAEA2gAAACcB-90oAADYKQAAAdYd5CkAAQDWKvn5SZsr1SsB1CzVLNQsAdMtANMAAC4ACfcAANIu0i8AAADRL9EvAAAAAQAAAQDQMQAAAM8xAAEAAABqBZEAADHPAAEAzpsHkADOADTr4TPNMwAAAABoB2Tyowb6BnmBBpNnB1czbwd8H14E_ASeAF4FnQAAAPdnBGU5AADHE4QEnwAAXQf5BJ8ACFUH-QSfCfcAXQVgmwSo9wEAXASgAFwEoOpyBZ8AAAAAAAACx5MGn1sGlgkA9AwAWwT8BKHAQFsHnlsHn1oF-wWhAMVR6gEAAPpfBrvmWQegWQb6BGmTB2aTB6BZBKQAAAAAWAT8BKQAAFgHao8G-gX7BokZWAajANeABo5sBPwHhXQEplYEjm4G-gZmPlYH-Qb6BXKJBKj_VQf5BfsF-wf5BaXnbwVkRP0BVQb6B1eiBfsFpQABVQb6BfsH-Qf5BWBG0i7CkwWmAACxpAaMG6-kBvoGplQHpbkHJhpUBJ0LVAf5BvoGpgD_wUAAVARmlgRpQNV-BmdAwCIfUgb6BqdTBKpSBfsE_AVoQbCiBHeFB6cBUQSrUQSrAAHOMOLeQgBQBfsF-wWrAL5CANsl72EHqgAAAAAATwarTwX7BqztGvlOBpxeB_kHaJEHkhoATQT8Ba4AAP9OBq0A_04GaEIETAX7BfsFWqEFr0wF-wWwAEsFr-QdSwRiTwBLBPwE_AVenQX7BZ0UAAAE_QBJB_kEswRFBvoGsbqPBfsF-wWBegaxSQT8BvoF-wdanwaySAX7BrJIBfsGskgHsUgGsgABqVcA61wF-wa02iYARgW1Rgb6BPwH-QX7BbYARQb6B5Hqfgb6BmtJRgf5BPwHtAH6BwD_AdrTlgb6BvoG-gZrIyoAq1VCBoM14mAGuL32jwT8BvoE_AT8BPwG-gX7B7jvEbP7AJMGkus8AEEFusR9Bbr9vIgE_AS7AAAAAAAAQQS73WQEuwBBBPwFbU4AAACjnQVgmwb6BfsHuQAAALKOBfsGd0MAAPsGPwZtjQT8BbwBAAAAPgdXogT8B7sAPge7sk8APQZySz0FW6AEvwA9BX1-BL89Br7_ATwGvzsH-QX7BfsE_AX7BcAAOwXByjU7BfsF-wb6BfsGvzsE_AbAAAAAr1EAOge_nf4EEuihBMMArElEBcIAALcASfo_BLvtGwDbJdPZjQX7BZRnBfsH-QaVZQf5BJ1fBfsGtQBFBrQBAEUF-wSWzDkD9mgE_AeSZweRaAT8BWGaBPwE_AdYoQb6BFqiB_kE_AdYoQZ5gQb6B_kG-gf5BKlTBqf_VAX7BfsG-gX7BvoEaJQG-gX7B4jQBQEbgAWL2JgH-QT8BPwF-wR4AoIGeIIH-Qf5BrVFB7S7A-egBHKKBPwHcACJBnx-BfsHWp8H-QRYG4kG-gb6BqxOBnACAf4AiQb6BnEBAAD_AAEAAQAAAB1qBfsG-gaPawT8BnMAhwVnlAT8BPwEsUsG-gdzAIYEdkGzK2cH-QT8BfsEjW8Glso2AAD_2I0G-gR34j1mBHmDB3WEB3g7BP3EAADfIgJ-BvoG-gf5B3v_OcgAAH4F-wX7BPwGWDcH5n4GfH4H-QS34WQHkthLRAW2pCUAAgB6BfsF-waA_X0F-wVaoQRaogZYS1cG-gX7BPwFggB5BfsHe34HfCtSBavYeAT8BoHfmgX7BfsE_AeCdwT8BPwGgwD_eAT8BfsG-gWHdAb6B1ueB_kE_AT8BoV1BIj_AHUF-wWFdgSIAQTSnQT8BvoF-wZ3gwb6BPwEinIG-gVdB5cF-wf5BfsG-gX7BJxgBfsE_AZWpAb6BfsGiHIFieUbcgT8BYlyBvoGiHIEXKAE_AdcnQf5B5XHLHEGigDTL86gB_kEjgAAAW0FiAMC0S8BbQf5BLf_Rgf5BrRGBPwFt9kCaQWQawdeMWoEfhTqFQv5Zwf5BpICAABmB_kHcocG-gWXZAb6BvoG-gX7B2D_mgb6BPwHgd42AB_h0JQFaDDKmQT8BWI2AWIFXjlkBvoF-wVdA5sGYJoF-wS1xjxFBvoEdIgG-gWaYQaZAABhBvoHW54EmADKmgb6BmKYBvoFtkUFmwAAAPsGXwf5BmM4C_Xxbgac_8iXBmNR518F-wX7BvoF-wdWIOABogX7BJ7gfgb6BvoGfH4GmuJ-B5vHOwDGlgf5BvoGnlwF-wedAADuEwH_AlkG-gX7B55bBmSWB_kFinEE_AV6gQT8B_kFovxdBPwG-gWeXQa77RTQbgRdnwX7Bb0-BadUBfsEaD3DPAEAVwe5QAakAFYGplQFqVIGfOeXBH99BH5-BKpSBfsFq1AEfi7HOQAAAQBPBqtPB_kH-Qf5B_kH-QVhRsIA8VMATgSDM0YGhwz_aATB7wBMBXwe4urzWABKBLMAsyoDaQdpJ_9qB7ybogWzAMX0SANEBmKYBrZEBPwEqAYLAAAAQwWXypoE_Ab6B1-aBrhCBvoG-gZgmgX7BvoHlQDKWUEEjOKOBPwHuPxFBfsE_Af5B7PJML4qZQa5AAI_B357B_kGukAEtkYFtLOUB_kG-ge5QAZhU7c7FQA_B15csk4BPgf5BI4wwEA-BG-NBbyyAEjFgAd5gAX7BJxgB_kFi9VXpSh3B_kFhDsAAAAA_wA9Br09BfsEwa-MBcGuUTsF-wT8BPwFwOdUBvoH-QemwJMF-wb6BacBUwb6B_kEnV8F-wZrjwVgVv8BRQaaGgK75VxIBZsAAABgB_kF-wVZGSAAAQDkhAV6Af9GuhrDpAWUZwT8B3x9B_kGg_kA6JYEWxSNBbYARQT8B6VUBPwE_Ab6BPwHen8F-weeWwX7BPwF-wX7BbXhyzZkB_kEYpoGjAkAy5oG-gb6B_kG-gf5BPwFl2QFk2gFteEgRQS3RQb6BrVFB_kFbI8Gk2cF-wR6ggb6B_kEeSRfB55bBvoG-gRpT6OhBvoFfH8E_AT8BH7cogVZXMh-BvoEt6mcBmzvF-0AmweS0ZYGkGoEaClrBpL80JwH-QaQAc6bB5bB_hL4ChE5t0ZJBPwHef_fogSUaAf5BvoH-Qb6B4kBbwf5BPwH-Qb6BvoH-Qf5BI5uBvoEqMAAlAX7BfsE_AeQaQWmVQekVQT8BPwHegF-B3sAfgX7BVoifwdXOyLTcgZ8AH4GjG4G-gf5BPwGk2cG-gVyiQV_fAT8BvoHi24G-geRAWcHXi9sBPwGoNsE4CJ5BvoHngfQhAb6B_kGeYEE_AZhmQf5BpJoBYAWCVwG-gRzMPMBZQaVAGUGlQDLmgex4WcElw69Occu6h4AAMoAAAA2ywA2AAAAyjYAyjfJN8k3YgeS5TPP6DfJJ9n1QskAHBsA4SD4CMg4AAAADFQFnO8RyAA4ABbrFbI5xzkIvzkAxw0tAAABAMYAOgDGOsY6E-FoBKEAAAACAPPRPQD7BQAAvRoZEADDPvIOAPQMw_dGAADDFCkAwz3DPdYqAAHCPgAAAADCPxPTG-wU3CTBPwAAAQAAwEAAAMBBAAAAEPG_AEIAAQAATwWtAAAAAgAAAboRNboHQMcCN8c5ukYAAAAAAQAAAAEJr1D6t0kAAAAAAAAAAAAAAQAAtgBV9r9BAAC1SwABALRMAbMe402zTQC_9BY4s03AQQC4SAAAAACyTrJPAd8hAAAAALFQm6EHvv8CuEcAAAD3-w8AAAAA9goAANwlOQT8BvoHiivFfwR8PKOhBfsG-gb6BnkaZwb6BvoHdYQE_Ad1hAf5BPwE_AT8BIR4BHqCBPwE_AT8BfsF-wWMM-tRBvoG-gb6B_kH-QZ-fAd_egT8BPwEi3EE_AT8BFqiBPwE_AX7BXYxVAb6B_kHrE0F-wb6B_kHbyJoBPwF-wb6BvoE_AT8BPwGhHYG-geS93AEjc2iBvoH-Qf5B_kE_AWlVgX7BfsGq08GsUkHuEEHuQI-BA",
        0,
        1,
        "SzzCa56RYrxCxjhrk0m19ggo1oB_5hgZ5dIskdKWdp4a0xnlpQ1QZxx1zDLIcLgFblgJNVi1-f-KbME9aaOgSVE155fISDe1nWG8QuoU4xtFu_L7iAduz42nYBWQr1GyTISxyCImtd0xhn1imOV6mgPrh3u_P6hWwvNIbYI07O1RrTK6N2B512KvMeJEu8M1-gdUFJjwDhjr94Ge4ekd1CIIuTwM8hDucYrsFgYIlFB_EXeseOXlDVenMs2uQEgQr2ShqVyyQwFZoEbH9qhW8BD-nD4iKsHVzWejYi7Gn2m4rZhlmVuT0Unvi7ORVk7t_ZfPN6Jt5-EhOMthWl7hP8AT6rdIA4B6bHohW4HOSMvdVd4LqmmfKzPSMfkP1uBh1tklANAgy7WKQjKKSJYp9VIHZSxDzu4QcIYHI9so-8Yx4S6kK4lrfWhlvfLytC7NVNs6EdFrBpnXG9mDFFbSW3awRbg9nhlukfl9CGXElqvhMIdbgOe4936GQ75PpFKySLKeYKtTrFMG6SnIOuGoq7J2I1y3ibirt3YmAg7wwjZajqhe4jDnPN3MLyKRDT7mYaY1NRb8f1KpMY8kKS_Pk2vNGFm-7hAo1k6wuUWlWc4wKT-WBvhIT-t787FMDFU5b4T3goV54xtxI2qlAVdhnodkEqtT17ps-fN3Bb772YF9g3tKtFKszDNqlOIcA_tcosE9p1jyDDMDx5Buu4CiICoOxZaRgFZh0KZYIQL4jmYImEB1ddZaOPl9yTE-nEXEr2rDPQn1NsTfGlU7cff5Z53fIP9DvCnW_2aDKaBe4TjKSj_xdLBPNLT8KfLPOby0oDDkpPsqDYCc2fAvqyamWAUDbFxGuSIJCGqL7BWuLQzlpCx34NIsWTA26_9ugUoGu8nc2tD9AVI5g_P6MtQW4F4IroNlMCfPJjgof4W8RGrg-C7YZ-ZEY2P_pdD0UsYsLyYETYFA7mUnfCoXTLSJek44582qas8gUrsT53SLWbnTlC5GrGw_mWiWtWzgWqsEbpyZSacOYsErVFJdjoYUxqhWxlf6RZ-p2AT8BPwH-QX7BfsF-wX7BvoH-Qf5BPwE_Af5B4AHAHIG-gX7BZVmBZphBvoHn1oHeQ8Cbwb6BvoH-Qb6BvoF-wRsAo4F-wb6BvoH-QT8B_kH-Qb6BXSHBnt_Bl2dBPwE_AR7gQZbnwf5BfsFWqEFrk0Huj8E_AT8BpRmBvoEfX8G-gf5B69KBHYFGmcG-gT8B_kGd4ME_AT8B7KjpAX7BvoFapEF-wX7B_kF-wR05KQHgXgFapEF-wb6B_kE_AV6Gv5pBfsEtEgF-wesTQT8BIF7B7BJBPwFrU4F-wT8B_kFbo0F-wb6B7VEB4L5fgRzB4IF-wZwigW512sEWlNPB_kE_AT8BJVnBJ9dBPwG-gW0RwWdIzsFvT4GWKIE_ASdXwb6B357BaZVB2eSBJkTUAV736EF-wT8BV-cBvoGtEYF-wa1RQb6BY8oRAT8BqoAUAX7BPwHj2oG-gRd_SYdzCFyBPwErU8H-QR66pgGW58H-QT8B5ISVQX7BX3yjAT8BfsF-wb6B_kF-wWe_l8Ek2kGjG4HdIUGtdUvQQX7BPwF-wf5BvoEgXsE_AR7QUAFgHsFiATqhQb6B10rcQT8BPwF-wf5BfsF-wX7BvoH-Qf5B1ajBPwGaht1BZsaRgVmlQVmlQX7B_kHen8Es0kH-QSfXQX7BWCbBfsGsePkggT8BfsF-wX7B_kE_AX7BfsF-wb6B_kF-wWhWgb6B21JQwaTZwZvQ0gFcIsEs8Y6SQSzSQZnOfH75OakB_kEW1dKB_kE_Af5B_kG-gZfmwb6BPwG-gVxigb6BniCBrDNfQb6BIf_dgf5BInxggR4hAdemwVvCgApWQZ7fwWqx4oH-QX7BqMc8Okm2gEcwS0B1CsD_NUk3f6EBlch_xFyBlg_4AD_AYME_ASCegX7BvoE_AbA39iDBIY1vTjlINIAAPKDB708BnPjpAV0AwEAIRhKBJkLCP8B-QNUBGgvZQd8KFUEeoIG-gX7BfsF-wb6BrNHBbVGBPwG-gb6BpRmBGuRB_kH-QdhXMlzBWuQB_kF-wf5BoJ4BfsH",
        0,
        1,
        "WO_7QhvqwcnpcpWktEQvoCerxoG3G74dXqs-rDbYBPwFlA0fsQDnJhHn4wMa46IGeoAHo9IDgQb6BQ",
        0,
        1,
        "UvYbDvJEXONhrmjIKvdVuzjIdn3yZqVVplmZ0g32KadX3P3dw6cFbldMsa9ScsPkzngXvA7o3xTKUFsXAR0yjXWhOp4El2UGb049BPwHbYwH-QX7B6VUBfsG-gf5B4QaWwb6BlxWwuz4D5MEmuR-BppgB3noFkXCGWIEwq4pwip3BPwH",
        0,
        1,
        "XeZk_aoQA54tJ1H-nDHZ4qRmJuZ_kWqH3CYHSJXkMsYvj2AtVoIGeYEF-wZ0hgRZNzHfH7yBB30IdAT8B_kFqVIF-wX7BvoF",
        0,
        1,
        "_kjHfnRDia_K0uLO0cTMyc9aU68TQ47mDA0DNusbGE85mlltpcqV7mBateKwDEqLeXED-60v9zgFPiWf_idsmFGHB346QQXB8usgwR_nATfhIOEf4QAg3yAE_TwFwrYG9E-xA-wUBfkJBTkG8sVDAv68DgjqSQGvStPnJWMHurk",
        0,
        1,
        "WSfakQX7",
        0,
        1,
        "UREz59vHpkZ86wq6u1Ig5sktrZFHBoV1BY3sO-TtdgeUCVwE_AQ",
        0,
        1,
        "Usa8xowYkOmD2AWZJbOKBKcF",
        0,
        1,
        "SnUsjKTV2GIOsUZiPb_new3mXA3nB_sL8R5sBXIFAP47qCrW",
        0,
        1,
        "Uiko8ZaFBe3b9ZlrJg78_QACBADTCg",
        0,
        1,
        "-h1fax33",
        0,
        1,
        "IEjgLNtWggawEQ",
        0,
        1,
        "1HrM5IDdHKpMXX4kxpkRfJ9a98unB-ykSaAqwcvVjrvU7vlmaHOK5RaNARDw1HYHrwDsXgac_vQe7GIGwc0b7mMGmmAEseUBGOgBGEwGqNkpvA",
        0,
        1,
        1,
        119683,
        1,
        21961,
        0,
        1,
        "fsrRik4F",
        0,
        1,
        "_WlvbCkgZWAWJAP2COw",
        0,
        1,
        "D-c09I4l21RJ-A0A_6qR5ogE5yQEmj3aMB0_BYTrUsM",
        0,
        1,
        "Xw82kpSNhcehqG6dz4QKXxeI1VcKAQAA2CfyhQeEBc0oewewSQY",
        0,
        1,
        "2W3-vysFCvcpUIgFnNpDQgdh",
        0,
        1,
        1,
        14232,
        0,
        1,
        "wpTCv1I4_Om37KGF8VX6KNSUEiBkz3KGB3XXJPnDvGOV58zhWnzzfFwHnf4GAP34_xX55RlYBKT0DfYSTweWYwapAPoGAwL_7P0QsjMk",
        0,
        1,
        "qb5QB47A1fOaLfc0kBSJ6_kaUQSYyTTvAds17w",
        0,
        1,
        "cfDKIpiUofc2d49_hfj-2xT9_7lnnFeAf1ATllS0rD0pyK1r6wy6U7w48wNVsRKUC_QACxjz_gThLvX-f1kHk-7rB-qcBPwG-gb6BfsF-wb6BfsF-wSAfAX7BvoG-gT8BPwHZhZ9B8D_OgZSzzEAzyHfAAAA_yIA",
        3,
        56874,
        1,
        -64924,
        4,
        64924,
        "XLYd4h5Avxq4ACsAJAHZANsAIwDVACkAzQAxAMkANQDLADMAywAzAP8h3iLeJ9kAAQD_AAEA_wAyAM4AMgDOADIAzgAyAM4AMgDOADIAzgA",
        6,
        20,
        2,
        -56903,
        2,
        2,
        2,
        4095,
        "NfzQAgMwa1vHA-P-Gzf-wf7a_hz-5mGpM1uNewACAPwAIADfAAAh4DD1AAAAAAEA_wAAAAAADe_f_wAD_AAAAAAA",
        3,
        18,
        "CwHJH7loAQH-SAD4vTMO_wABAAAi3QAAIwAAAAAA",
        5,
        56320,
        "XsoAenr-nxL-WQIG_gsBUgP3AfwBAwAB_oz96yzYUpvgLM0AIxriBf8jAAAAAAARAO8AAAAEAPwA_wAAAAAAAAABAN0AI9wBADHPAAAAIgA",
        3,
        56671,
        1,
        -51863,
        3,
        -58,
        "ztLsADTrqAEC_gMBgwHkMwAAAADNUQAAAAAABB8I",
        8,
        -22350,
        "j_7-_v7-_rL39_f3d2sBknYDAwNUAAH-4A0L9oAAAf4lAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        -116,
        10,
        55708,
        10,
        -56762,
        9,
        3767,
        1,
        8983,
        2,
        2,
        26,
        43995,
        26,
        6,
        "$1",
        "$2",
        37,
        -52822,
        1,
        -11857,
        2,
        -17,
        1,
        -4,
        -3,
        32,
        8500,
        -1,
        1,
        -886,
        0,
        29,
        "AFinAT8ZKAUthCUFdB8AmXkrGmtAAfwBIAyoYwIW_i8SnsL2SIUZO8spEUvcAAGkFhIVOGsHTgAAAAAAAAAAAwAAAAEAAAEAAAD7AAAAAAAD_QAAAAAAAwEAAQAABAEBAAACAAAAAQAAAAEA",
        3,
        11,
        "_nOLDAc5w_78HwIIEe1OCAP8AQ0e_gICAAX8APh-_SUFAP0qXl0BAAEAA-wAAAAAAAAO8gAAAAAAAAAAAAAAAAAAAwAAAAAAAAA",
        3,
        15,
        "-wIAFiIO_v0YJUb-Ah48Af4CJrwSFTSEhoMUAK1ELRQC4FcPDBQrChcf90EWUQgGMyQ2vgsECxEBUN6N_P7-AyIRAf6W8lIAAAEAAAAAAAAAAAAFAQAAAAIBAAAAAQEAAQAAAwAAAAMAAAAAAAEBAAQAAAAAAAEABAIAAAAAAAAB2wAAAAAAAAAAAAA",
        4,
        -5,
        2,
        11,
        "2QRm_kQAIUwA_RGV_mUAEAXBav4X_g7-TDP0DvgB-v4T-_z1-gMH_v70Bw3f_jsXAkIB3i24q_7-GwBvCIQW_q1ESAD9_lNAR_39AAE1aUP-Jwj-_XDUBFIJMQYIAE4AAwAAAAAAAAABAAABAAAA-wUAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwADAAAAAAIAAQEAAAEAAAABAAAAAwAAAAADAAIAAAAABAABAAAAAAAGAQABAAEAAAA",
        4,
        6,
        "i_EwEC7sBhBGg7VWUgAyABUvCgH-WQkP8Ar3AgD94gME9AIJAwk9_f4BHwgbImb5APsHjGQY_k8AlwX8_QXwCfgM-_r6CvcLzf3-Vfz3BP4C-e8AHABL8wr5-wj-1QAuAPwDcBtiZCdv_ZoLvfw3_QACUvf83bL-AwAEABUz9vwD60IWmkb5AQUA7wQL-fEAIe79IHp5hD1TMkMBCAUgSwkBAFYGCAgPDgNOAwvs1AsWG6EQdaQB9w8G1Sb52h8A6_z9ChDnCRz4A84e5yID6hHx_gEnQABt_gQA_YL9AAF2TwGnD_Af5yfYHvzvFPnYDSDuAfz1BgDpGwPw-fMMvQXzBl4G7gz5Bu8R_uuzTl70FfUE9fz2Fu72Grf-_QAw_gOcEwD9_lEAAvdeIIL3AmwMGkT9FAFe8wr1I_kM8Sf-chL-6fUS4xzxAfr5Htwo1Sb9_fSyAfy4Amp1AQAAAAEAAAIAAQDUAAAAAAAAAAAAAQAAAAAAAAD_AAAAAAABAAIAAAAAAAAAAQAAAAAAAQAAAAABAAAAAAAAAAAAAAAAAAACAAABAAAAAAAAAgAAAAAAAAAAAAACAAAAAAAAAQABAQAAAQAAAAMAAAAAAAADAAAAAAEAAQAAAAAEAAABAAAAAAAAAAAAAAAEAgAEBAIAAwAAAQAAAAAAAAAAAQAAAAEAAAAAAAQCAAABDbgAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAEAAAAAAAAAAAEAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAQAAAAAAAAAAAAEBAAAAAAAAAAAAAAAAAgAAAAAAAAEAAAAAAAAAAAEBAAAAAAEAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAABAQ",
        4,
        -18,
        "XPkH6vwZ8gMNaXIbOucGAPsVzg8V3xvbLfvqBe4L9RHvFgYD6fMFAPrp_v5j_dOV_gsASWzz3f7-toRZQPwJ-gL-F7wi-AH9Ri02Dg5HxgtC9x7QFBED_v4crxAH-_ylfAVl-wL4AfkvHBcPAgwAwi3v5QvsLu_6_OwEEuARGucQAejZ_QITDf4BRD89_P4C9f0HCnz8lgH-_RRnAAAAAAAAAAQAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAIAAAAAAQIAAAABAAECAAABAgMBAAAAAAAAAgAAAAcAAQIAAAABAAABAAEAAAAAAM4zAAAAAAEAAAUAAAAAuAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAEAAAAAAAAAAAABAAAAAA",
        3,
        16,
        "1v0CmwEg4Rzq-vsMDfP1E-AEFQ3HBSLxEGuI8_L-9wT9F58s_QD7D2n8GOT0IvQJ_P0H9uQDHvKZBP4zAv0D_AF-LfwAcOkW8AEFAWQB-_4F9WYh_AT4AF8vAAFWAP38YAIc9wkPBBoF4BPqCwUBAe_6_in-AT5JAvf6AvYYCM8nAPb83xT-EwjtBeck1ib9AO7lIW9oFD0Z_vj5-wvxDgX0_AX9YR0J2yrWAw8V-dcADgn0EeQk-OjtB7BCABeTB8cECr0aGM0JAP0lyCn95Av0B-wo7SvN-yX57uFC7PkJtPgD9w6SAAoPHgFWDQr9-Nj-9gv5l1_7AOk9LwHwF0ABAIf-sf6AA1U3_nm06vwO7wn9CvUENRgOpen7Ew_hGff6-AkI6gwN-JYiq0piAgX84wL4BBAJpQibI_77CP12LmkLQA0AMtP5DyDw_Q3l8iEG6gzWIfP9F_MP2J86_g6t9AYC_v77fwH5_UtJIx5A0BPnJfru7QwT-vrsFgID5vsFCe39Fz-CCBQC_ivf5MH7_f4Bi_sm4wQa4QTvCxr5bTkC_f0CW0wA_f2N-CQlB_ldIgVTDSQ3IvwEAPsE_IgKAgToGSQi9_nj_Cj-_vncmjny8vAT7A4J6QX3_BH1HPA8BWURJEIH8gYH7wgI8tIH0x3i-xvJ-EXzBdQM4iUK0hYOFLwoCPr0lxgCLhwER6lBJvcW4-Yk7PgjAQD35NlD7RDwBAbYHH8O-PgC_Qr19YtB_AR09gDVEvD2GvLyZhIh_AH8X_gA_ADUUwAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAABAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAABAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAACAAAAAAAAAAAAAAEAAAAAAgAAAAEAAAABAAIAAAAAAQAAAgMAAAEAAAAAAAAAAAAAAQABAAAAAAAAAAAAAAAAAAAAAAQAzDYGAQAAAQAAAAEABAABAAAAAAAAAAEAtwAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAABAAAAAAAAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAIAAAAAAAAAAAAB_wAAAAH_AgAAAAAAAQAAAAAAAAEBAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAACAAEA_wAB_wAB_wAAAAAAAQACAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAQABAAAAAAAAAAAAAAAAAP8BAAAAAAAAAAMAAAAAAAAAAAIAAAAAAAABAAAAAAAAAgAAAAAAAAAAAAAB",
        3,
        13,
        "yP38ATv3_hAB8v0K1CUR9wA4Av7-cQAWAPizAX39f4QC-gj9_AExVTBEC_wDJJ8O9OgABxT58g8F-BYtxBsB3fcKHeAcBsgEGQ_a9_wM9AsPFkkoAf7SHRVSM_kAmgHT_kAY_iP1-wf6B_34A-ED8gGH_oK0zXYAAAAB_wABAP8AAQABAAAAAQAAAAAAAAAAAQAAAAIBAAAAAAAAAgAAAQAAAAAAAAAAAAAAAAAAAAABAQABAP8AAAH_AQD_AAAB_wAAAAAAAAEDAAAAAgABAAEAAAIAAQAAAQABAAAAAAAAAAABAAAAAQAABAE",
        3,
        -6,
        "YgZhIQUNpjIDtgK-WlgAFcs2_tIw7O814vr3_ugFExPIL-kN_tr6PvzTLN1yJwD8Kv75BIoF9wYBzFQf_UEIJ_A1xOgME_MZ1APzJ-T7-0Df9RHzAL0R9vdFBUcAAbYGAwL799gzAgX75vxh7FcCAv35BgP-S0wD-pwP_e79BwUK8vk-_X8B-Ylg_v7ICQHqBBf7BRQa-vIG9_gQsKsU9k7v8CXsAwj58BXs7AD8JP77AE8nA3wGBfMO-fj7thsAAQkWD_0M5QgR1IljNATrtlvv-wbmGs0EKEj-LWsDAP39y3kq8v7eEf7hOdgc5OsZ9CL97gvfLjUNC_TuBmk_gvwD-v6OZhvk8QnzdQj-_f5kBgHqAAn-_Aj10iQZAgBa9QAHwEb2EOQWAu0H8v4SIvoP_vYH_vkCif4D9wYC7qsDUCwKd5f18_4VAfH7BAQB8AsBHiQ0MPtEEfwD_SUBsRDtFOcGEfH6FPQM8fL9_hMPGQD8A45vJgH17Rf46_4a4gb84Cjw9hoQNR_oEATiFvjTBgkA-vue9_39CPQM-wL4ATYx_icA1DQlAfrhTwTwCPn5DvkH8pxL-wRv-v6LBPkE_KneAP35AQbzBVwmyfsvTAwJQfsC3ur7CA3uGxDXBh_-Ate_X_3uOFp5BGIG_vw6_gklAP2EOEkj-90ZAuEG5iT4Bdk00_UtzzbPDRWwAv3VJQT72QMVBzLBASZB0woHHAPV-yX36wMlVv3-_fwGQv7-WPsAqf4HDPoL7hfqBAoC78pV_fwDfwD9_gh2AR8U_AErAQT5CP774iPlFgci6DHWB_X5Jt8b_PAY2CHsUgAsVwbKIwsC0e8wEcY33_kXzzzbAxAHCuX88Prt_hHi-PoH_QfvCPz-R_4QIvsAAY78CQP995rdQ2Ut8vAhyfY69e8Y0kDo2P4OCAr2AeCvhzAAPmItNuXYLuoXFv4KwQPjIdwvGr4-_c8MR5okEOwRBvz53f3lQdImEg8A8vFNPwOa_vr8BW19BPgC9w7SFQAkBUIA-w0eRADfFALARf0IWwb9-QEBMNcKFgIEjZYCigfyEPnyBA9jBP2w_C28CgID7wIQ6hLv_gtg-zEBA0kt--jmDAf9BvPdMgH-AlQP-d8p8ybt5vcI9RbWAwAJIK0UXPj1DfAQBOX9GYlK6SLmA_b9B_ua8gUBC_vx-wYmEE4C_vwB_L_-V_sgAznzDPwL-_3yBAgB7hLzBPjTBA9Zdibw_AMF-5_gCv0E9wMBAPRTKf72_iIAVoqPCSUV5ur3E_fuFQEBZfCAAQDzdP79fkrVBCbUDRL66RkN6fID9y_68J5z5yDwBMwKIe1zIfoJ7wsA7_sC2ABlFiLkEggLy_1g-Qb8OQAlGgPjErVH9wICOkv2AAF3MDsA_SgP0AMpOwbWGtoK-HOIHOcS9hEMKVnoQvAo3_wGBBDsEPQWAId99fB2hx5kB_sALf4evgEDAfgh6AP4hgAf_dzaCvf-LdkV-PgR2B_w5wE_BPu6EJOMQvsCWv0lMj4A_AIIG8wQNOLVBP33P_zLMRe--EjEGOzxFtkgjL2PNBTgLfb1uQALCfAUN60vN_u17g70EO8I7gIPAP366woB_ABE_nf4B_X-BQGaABn8ICdynW8OAp36Avn6l_7-Tv1lDO8JAQH4_QMBTQW48Rfs1UID7gT7DQIQTwA1RjLP_vYF_OoM9w0GIJ0JzBn0FNLkRbUtAQJisuUbvzD0123V9dcqzAp7g_kT5gYI6w14aQDu0RKkJPQI3QQSBvT17QX7HwogLAz2CQP5BPMC_gj40fr7TA7tDvb6Duo0_AOfkQb7BvkDy_IT9GQBaUQADeUU7gL2CYL6-wUB_vv7A_zxBwAG5BE8A_4BACcC2TgAAd4CBPkI-sD-FQkDsCoH_AAR-O0KA_MXt_cFYQb9_QBLrwjqEucN6gkRAArqBuMAHuNIAEryBv4C-RbgINwX7_gbWQcC8f7-9g7vtgXcLE_-SUZSAWv0ONbTJ90HBkX99wjw9fLl-DDpAPAq3wsCD-7iDPf4KN8A7mUyEObx_QAN7RP0dZDY7Bzo8yC6UccdAvL0JQzWBffrKk3-EymkDCPiC80MKf3f8iP98CXEBScP1fwMmQoP-uQd9A_55Rj45yHt4xfkDfn-MOr6Cf7i_RkBABkBh-8Q8P4IBPT-6gB7D_r3BBXwAe8IAvmLnyHmAPP88hQB6_oEAaqQXv0F8wr-gADWSJ8N-EkBAd3lF-8NyxL6AAc2_vuxAS397P4H7AgE9w0A655BOvTF80PwBN0i7uD4KwEFA9gX_QKZGfT--P38BgACA06F9AQC-wQD6Ar8yUaHBgDyAgYW9OY80BPn9Av9DAHCKfkn_kD8APvtEP4CG_0IBgMG7_kBy1AF9AuUEpj-CO4R5xj69gf-_gPsAtAEVP3-X20f4AQC_RzvGOziFAP38wUaPf_7ADf9_QAsA_38Xx0BmQAB9gf57_cIALT9AiwHmIsEDMYG9vAW7Pr5AR_cGniQj_6ue1ABGvvlFvECAwDoHgjoB-Uh_V4IBA_27gv3fyf8AUX-dwQC7f4BCpFoCPkDAAH5AfotVCEC0wfxAfx-AjM7KUiN9wsr6gD7-v0ctFzQ-0_T5hrWFcw4DfYuNf7LBfT-C-wr7CT3zxsD7wgb_N8e2RzfpQLm_-DpFOA0FOEL4vIf3O8WKgb58PEVA1ihwRTw2SqcBOMM-Q2rUwOtCxP-BgX8loyV5f39Cc0BoPgB4V_dBwv1-eoA_aACeP5DAbHz9ekhBfb6KM78NAMA_PTrIADhKen9_gjnHPUC9CT05MNvAP1--yzILw74AfQCZBIMDAksffUG_dQEE-ku7AcSvCsU-HTcHuYCDuM84fHJDvEE_gTqMdS25REE6RPxEAX6Au_4CAzCIv5G_QCYLftmF_0C_Y-89wMG9QQD-v29_gVWAv78AwcEEv3kFwgL0xQPBgD5Af70Av4wBS17CHAgAJYBUQEG_LftADVaALEB_Mh-Drn7-vkDCAUA-9aXAAAAAAEAAAABALUAAgAA_wEA_wEAAAAAAAAA_wEAAP8BAAAA_wABAP8BAAEAAAAAAAAAAQAAAAABAAAAAAEBAAD_AAAB_wH_AAAB_wAAAQD_AQIAAAAAAAEBAAAAAQAAAAAA_wEAAAAAAAEB_wAAAAAAAAABAAAAAAAAAAAAAAH_AQEAAAAAAQAAAAEAAAAAAAAAAAAAAAAAAAACAAH_AQAAAAAAAAAAAAAAAAAAAAIAAAAAAQAAAAAAAAAAAQAAAQAAAAAAAAAAAAAAAAD_AQAAAAAAAAAAAwAAAQAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAAAgAAAAAAAAEAAf8AAAACAAAAAAAAAAAAAAAAAAABAAAAAAEAAAAAAQAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAQABAQAAAAAAAAAAAAAAAAACAAAAAAEAAAAAAAAAAf8B_wAB_wAB_wH_AAEAAQAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAAIAAAAAAAIAAAAAAAAAAAAAAgAAAAABAQAAAAEBAP8B_wAB_wH_AQAAAAEAAAAAAAAABAEAAAAAAAAAAAIBAQABAACzAgAAAAAAAAAAAAAAAAAAAAAAAAEAAAEAAAAAAAEAAAAAAAAT7wAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAABAAD_AAABAP8AAgABAAAAAAAAAAAAAAEAAAAAAAABAAAAAAABAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAACAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAA8BAAAAAAAAAAAAAAAQAAAAAAAOwVAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAABAQAAAAAAAAAAAAH_AAAAAAAAAAAAAAAB_wAAAAAAAAAAAAAAAAADAQD_AAIAAAEAAAAAAAEAAAD_AQAAAAEAAAAAAAAAAAAAAAEAAAABAAAAAAABAAABAAAAAQABAAAAAAAAAAEAAAEAAAAAAAAAAAAAAAAAAgAAAAAAAQAAAQAAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAAAAAAAA9knAAAAAAAAAAAAAgAAAAAAAAABAAEAAAAAAAAAAAIAAAAAAAAAAQAAAAEAAgAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAABAEAAAAAAAAAAAAAAOQAHgADAQIAAACyAAAAAAAAAAAX6gEAAAAAAAABAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAAAAAEBAAAAAAABAAAAAAABAAABAAAAAAEAAAAAAAAAAAEAAAAAAQAAAAABAP8B_wAAAf8B_wEAAAEAAQAAAAAAAAAAAAAAAAAAAAAAAAH_AAIAAAAAAAABAAAAAAAAAAAAAAEAAQAAAAAB_wAAAAAAAAAAAAEAAP8AAf8DAAAAAAAAAQAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAEAAAEAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAEAAAAAAAEAAQAAAgAAAAAAAAAAAAEAAAAAAAAAAAABAAEAAAAAAAAAAAAAANgqAAEAAAEAAAAAAAAAAAAAAQABAf8B_wAB_wAAAAEA_wH_AAAAAQAA_wH_AAMAAAAAAAAAAAIAAAABAAEAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAEAAAEBAAAAAAAB_wH_AQAAAQAAAAAAAAAAAwAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAQAAAAAAAAAAAQAFAACwAgAAAAAAAAAAAAACAAAAAAAAAAECAAAAAAAAAAAAAAAAAAAAAAIAAQAAAAAAAAAAAAAAAAEBAAAAAAAAAAADAAEAAAABAAAAAgAAAP8B_wEAAAAAAAAAAAAAAAEAAgAAAAAAAAAAAAAAAAAAAQAAAQAAAAAAAAABAgAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAABAAEAAAABAAAAAAAAAAAAAQAB_wH_AAAAAAABAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAQAAC_UBAAAAAAAAAAEAAAAAAQAAAQAAAAAAAgAAAAAAAAEAAAABAAAAAAAAAAAAAQACAAAAAAAAAAAAAAAAAAAAAAIAAAABAAAA_wABAAAAAQAAAAAAAAAAAAABAAEAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAABAAAAAAAAAAABAQD_AQAAAQAAAAAAAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAAAAAAAAAAADAQAAAAAAAAAAAAABAAABAAAAAAAAAAAAAQAAAQICAQAAsQAAAAAAAAAAAAAAAQABAAEAAgEAAP8BAAAAAP8BAAAA_wIAAQAAAAAAAAAAAQAAAAABAAAAAAAAAQAAAAAAAAAAAAEAAQABAAAAAAAAAQAAAAIAAAAAAAAAAAABAgAAAAAAAAAAAAAAAQAAAAEAAAMAAAAAAAAAAAAAAAAAAAAAAAACAAEDAP8B_wEAAAAAAAD_AAEAAAAAAAAAAAD_Af8AAAMAAAAAAAEAAAEAAQAAAAABAAEAAAAAAAABAAAAAQAAAAAAAQAAAQAAAAAAAQAAAAAAAAAAAAABAAABAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAEAAAEAAAAAAAAAAAEAAAACAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAEB_wAAAAAB_wIAAAAAAAAAAAAAAAAAAAIAAAAAAAEAAAACAAAAAAEAAAAAAAAAAAEAAAAAAAABAAAAAAAAAAAAAAMAAAAAAAEAAAAAAQAAAAEAAAABAAAAAAEAAAEAAQAAAgEAsgD_AAABAAAAAA",
        3,
        170,
        "jfxlwXsM_fgM9PQp-ggcwfgATx7-FOgR-vzGm_EP6Rb75f38AXgAN_bN_AGA9wT9BfxnKEX9wPAG7vcs-fP6EijoGuId7QnvGX86BQkkE9UHH_TtARPoG_797hHsCBDBAQA1_Aj8cfvIGBz64yPx9ugOAucjPv1VIAB4PAfMFO0x5u0c9R_r9fMywHyZ8P4_DAT2rUSyCBEh9_oB_qAI9QQB-gB3Hymp-AQE-T_59A_zFuYTbvwD_PkDc_7-AxLvEQD53iv9FRP6C9wT8Ar69gMKtDoYBnsBNzk8UgAAAQMAAAAAAAAAAAAAAAAAAgAAAAAAAAABAv8B_wEAAAAAAAEAAQABAAAAAAAAAAABAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAECAAAAAAAAAAAAAAAAAAAAAAAAAAABAAABAAAABAD_AQAA_wEAAP8BAP8BAQAAAAAEAAAAAAAAAAAAAAAAAAAAAP8BAAACAAAAAQABAAEAAAAAAQEAAAAAAAAAAAABAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAABAQAAAAAAAAAAAAAAAAAAAAIAAAAB",
        3,
        372,
        "oPn9fiXc0z0A5f0R_fLXONkGe_EB6QUR7_D99AYHAbL2CgAB9LEV9PzQNSy5Fvj88CX26AIhcAEdc_0H_QcA9AD4DfaLMQOH5AwE7Bn1AfybYv0DCfwD8QEGQwT5BAm4_PkJVQEB90H1-zLBN9zxCBX0KMH6A1IBAAFWLP0DkQnwllYI_gXE8g779QP8Bt02ADcd_jL3lgL5pRQP2am_Bfv7BGopMrMBX2URDe_6E_H9_Av9_PUTSvwI_aiuFkN3HTtn3hfgQugHC_1nlPsJ7wAd6QL6CvESAem1UQLvCgLwhPoBHhHs4Aod_un77SnoEB2NvO7vIeAc5QsM-Pzv-RMJCgYB9QzjFAoC5gCjMwb0Bv5DKQAmAwGs_br9AAVC8RH6vqYA9wX-bh43txr2BQf87gAzBvYSB_r-6wZoOD0A_DmK9f5SDE8A8A7uHwDZBSP88yQb_gPq08gH8gX1iPs_E_AFDtsKBg8CAPT1BQIFbgElYE_sAg32-wXzCPp0_c7-A_kJ_bldjRXBOvvy2S7YFfUV-vMY6qHrAAEqOAIE9gX7SwAJMZcHAvv1C-rrF_X8BfjS9A7GAz7xOmiDDQIB6Qi8-7gOjfQBEMKY8Q_0AQdF_f38Yfn5VbwwU_0C-rLgcAv4BB7kZgGZ-w0HD_UFBPAKlABV_KkT7x35PsfaGPgPu1ErLc8Y7QD6CAYDkGv0B-sYAfb3Dvf-B_4H61QQKQE2BvUBnfsJncj2Bfv6BUEHAvn6EaUCrGdHBfD4FNP_-wED_PkDUA8H8PoQ5xHzE_vyBA7sCe8Urgh0AP3-A1L89gf9_v0L9CkgZzjZ-R30Ahrr6yDh3FgQ4R7z5A_-DQJv-g3zBG5hCAEB7hX85gsw_TOGAv77AqygAfwB-fkDAvk__Qb8AP24afr9sDSlTNQa5cxl7e4U6fmBAAAEAAD_AQAAAAAAAP8B_wECAAAAAAAAAAAAAAEAAQAAAAAAAQAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAEAAAEAAAAAAAAAAAABAAAAAAAAAAABAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAMAAgAAAAAAAAABAAAAAQAAAAAAAAAAAAAAAQAAAQAAAAACAAABAAC6R7IAAAAAAAAAAQAABAAAAAAAAAAAAAAAAAACAAAAAQIAAAABAwIAAAAAAAAAAAECAAAAAAAAAAAAAAAAAAEBAAAAAAAEAAAAAAAAAAAAAAAAAAABAAEDAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAIBAAAAAAABAAEAAAAAAQAAAAEAAAABAQAAAAAAAQH_AAAAAAABAAIAAAAAAAAAAAEAAAAAAQEAAAABAAADAAAAAAAAAAAAAgAAAAABAQAAAAAAAAEAAAAB_wAAAAEA_wAAAAACAAAAAgAAAAAAAQAAAAAAAQAAAAAAAQACAP8BAAD_AQAAAAAAAAAAAgEAAAABAAAAAAAAAAAAAQAAAAAAAAEAAAAAAAAAAAEAAAABAAIAAAAAAAEAAQCyAAAAAQQAAAAAAAIAAAADAAAAAQABAAAAAQEAAgAAAAABAAIAAAAAAAAAAAABAAEABAAAAAAAAAAAAAABAAABAwAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAQABAAEAAAACAAAAAQAAAAAAAAEAAAABAAABAAIA_wAB_wEAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAEAAAEAAAAAAQAAAAAAAAAAAAEAAwAAAAAAAAAAAAABAQAAAAAAAAAAAAIAAAAAAAIAAAAAAAAAAAEAAAAAAAAAAQEAAAABAAAAAAEAAAAAAAEAAAACAAAAAAAAAAAAAAAAAA",
        3,
        629,
        "yP3qBh1FAYEycm9-y_2u_P4CjQNLQw79AP1iDJayGCr-XySFT8D9CwfzAPu_JEmM-Bb3_AnrAK8YNlkB8gfzFv3rAAH5fv0xF1VAAflqAfsAUZ-yAP1jAGX7AvME_cVsAAj7BvAG7rABe_5WATrE2SMC-OYJ_uxI_AXtpStBMxDy_iS0UwkC_fr1aogDOfsEIgAjw_ULCxD6_QPnAfw8AfkEDPn8AQJFfgIGS1MB_AEEZoMA_fB2aLJBAkj-_nz-M8r3kAsCfzQWBnE4AAISmlsFBP7-Cg7Q_Af3_PhHAwjxAvcC7QZKSdUBQgwYo_7YAWVRl7n91AD4BPkIKgEL7wAa7UIC_h8Q8wzqDgARAwkH6wRh_vYH4hr78BDzAPYSrgFx9RTu9Q353_le3AAl_DLvDeMEEwD4C-oKC_IQ89cuRvw5eh5i-QJgiAPMAvPa_u4ErdcQ9wElBPsgQ68O_v0HJ1sCOXjSLgEd-wTMQMRR8QHdalOSAsADAf6bLlX2CaEAvc7-Bcmz2YuU_RfoCwT7AgkATlU9d_v5CO8Lo_179wP8MRZM6vnjTpON_laCBAb93flrOzJGLwP91QCI_gFRV2AuAR7-eFMRCPW3mc6LLv2UaXw-_C9aFewI_v79SgFQtgIFlXYC_dNPCnMEAQT9-fi2VQD4zGf98e39_P2QhPzb94kEDfXkUSlCCQDU_owB_rVU_XuwJOVW7wYnY6Xj_Uas_h7-YZL8jIOVAHkBzeb7DADqAIT9qen_94RHLucM_JcDXDf9KTcJKSIH_sEjye-Z_gEtAv1NVQbxWAX-0_wDAwbs_QD7ewD8ggL-jrlU3BdCMRIAZHg3rQIoMP4D4KOkqdcF-4Gp7sI1BpkAgQCJb_qAIkwIAcyE4B-w_QDsd0yol3W_3FGYAjb_DRq3AP36AH5cKpoNQcbpAlOVAAEAAAEAAAABAAEB_wIAAAACAAEAAAAAAAEAtAMAAgADBAIBAgAAAf8AAAEBAQMAAAAAAAAAAQAABQD_Af8BAAEAAAACAAEAAQEAAAEAAAACAAEAAAAAAgAAAAAAAAIAAAAAAAABAAABAAEAAQMAAAAAAAAAAAIAAAACAAACAAAAAQEBAAAAAAAAAQABAAABAAACAAAAAAAAAAAAAAIAAAABAAAAAAEAAAAAAQAAAAAAAQAAAAABAAEAAAAAAAAAAAACAAABAQCyBQIAAANEvwMAAAAEAAEABAAAAAYAAAAAAAACAAAAAQABAAABAAEAAQIAAQACAAAAAAACAAAAAAH_AQAAAgQAAAAAAAACAQD_AAIAAAACAAAAAAAAAAACAAEAAAAAAAABAAABAAEAAgAAAAAAAAAAAAAAAAACAQABAAAAAAEAAAABAAEAAQAAAAACAAAAAAEAAAC0BAAAAAACAwAAAAIEAAQAAAEBAwYAAAIBAQIAAwAAAAEAAgAAAAAT7wAAAQEBAQMAAf8BAAAAAgABAAACAAAAAAACAAEAAAADAAMA_wICAQEAAAEAAAACAAIAAAEAAACyAAUAAAMDAQQABAAAAQQB_wEFAgACAAIBBQIAAQcAAAIAAAABAAACAAACAQAAAQACAwAAAAAAAAECAAAAAQABAQAAAAABAAEAAQAAAAEAAQAAALIABQAABQIAAgIEBgAFAAMBAQEAAwMABAABCAAAAgIAAQABAgMAAAMAAAABAQEAAAEBAAAAAQACAAAAtwcFAwAAAQUJBgIAAAIAAAMFAAIDBQAEAAADAQEBAAAAAAACAAABAQC4Ag0LBgABCAAJAAADAAD3CwQDAwAAAAECAQABAQABAAEAAL8NBQwADAEFAwMABAEBAQPSBxQJAwMA5A0DAwMAAAgAAu4ICtQoAQMA3g",
        10,
        -22547,
        10,
        10,
        10,
        -782,
        "NghFGuETFE0-MExTdVpXS3RbENKrseM-APEdTgAAAAMAAAEBAAAGAgLSLwABAAYAEAEZB2oC",
        "$7",
        "OwH__wAo",
        83,
        2307,
        86,
        13,
        "$C",
        "$c",
        "59AAFXCLjeVJd44e1yirqSEAABCnBHKKBHbyW7JOOQY",
        0,
        40,
        "4gEi-i7kCnkA4wP_AAAAM-8ADwD-AA",
        3,
        1,
        -1,
        2,
        1,
        1,
        7,
        2,
        6,
        1,
        7,
        -1,
        -2,
        -1,
        -1,
        1,
        7,
        1,
        5,
        -1,
        1,
        7,
        -3,
        2,
        1,
        -1,
        2,
        6,
        1,
        6,
        1,
        4,
        0,
        3,
        "g8wK-CDdpFI-39cZmCRnhAQ6RUk0YQSbd4YfZC4G_s9jb0xm4ijj7uHRGEcq8Qqr8wz3-_wxDy_VAPMXUQKNKDj-kHsBRj9GxCAM-_tyAdkt0ZPvCRPIHtwO9hAU5AIc8PDvHZ5h9QaVe_wtPHzZ_U77CQdD-wj1AvgH1r4PVv0AAmCVDn0XWWD--owBBfwE-_YG-QqJ_k_6_gL-BPz25C0LCfL6CfYAJOxVANibVPXbJgMD_AHNMBr9AAL4jQH7AjLkJuYJENko6gzhFtQFCyEtKWIBAosAWlkOGwCgBvIp8NMCCPIkEfHm-yKm-P1bAwb8AQazOWXxB_b2E-3-F_nsA5UBYgH4Av0I9_sMAUopA3z9AvsEdxda_Vv-_hz6BQTtAv4W9AcDBPNFSAgBAATy6Qn-9RAG7gX0AcK4A_7-Ak8BEfv2-xTvDPCESABd7gMYBgPh_fkw0hkNBskM8RUS5QXoW_0FAvr4Cs8B-wD9p_5aAOu79mAD9gEJ8_71CAIB9vgA81D13wED-Aj4j_cG_QVk4wj3Agbu_RT68tRK0i_eB_YXC_cJ8-8S1QIvHQF2_AAS6opNADBVAfL3AQ_wBeIOA-YGB_Em4fH-N8oD_JIBdQL6_QX-BQn0BfcA7QUUjjhvBBT-4xn09AUGEtoLAgfrEpoCLQGuAmb1-xT5-APyAwn0B_z1BxD59XD8BA4CAAAAAP__AQEATAADAgD7AAAACKRiA-8D_QAAAAAAAwEBAAQCAAMBCAYAAQbcAAAAAAAAAAQBAAQAAgACAAEAAAACAAABAwAKAAAAAAYAAQYHFrkAAP8B_wH_AQAAAAAAAP8BAgEAAAABAAAAAQIAAQAAAgAAAAAAAAACAQAAAAAAAQEAAQAAAAAAAwAAAAAAAAAAAAMAAgAAAAAAAAAFAAAAAAAAAAAEAgAAAQIBBAUDAAAAAAQDBwAAAAAGAAAAuQAAAAAAAAAAAAAAAAAAAAIAAQAAAAABAAAAAAEAAAAAAAAAAAAAAAAAAAIAAAEAAAAAAAIAAAAAAAAAAAAAAAIAAQAAAAAAAAAAAAAAAQEAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAB_wMAAAAAAAAAAAAAAAAAAAAAAwAAAAAAAgAAAAAAAAAAAAQBAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAIAAAAAAAAAAQAAAAACAAAAAQMHAAAAAAACAAAAAAAAAAAKAwABAAAAAAAGAAAAuAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAEAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAgABAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAQ",
        3,
        -7,
        "VC37_mAGR_jyGNgo1Qwb5gMN9eoCHeT9-vwS9yhvBhzs6wsT4wT7C-0GB4RqEk3yBw318gcHAff3E_7lE3rmIQPjBBzt_e8Y_u0k8Qfp-QP2ABqQWv1fPnVY_gLq3B3YOc8Y8fcIAiYE3wrW1RLiXeFvnPnoSNUZ58ID7A3y_QwE6xfo5mv0DPAS9QEF8QTS_Av4-_0L8D8KVgD9TQsWQ_3-BAID_AH-_Er8hbICf3mHN1ke9BT893J_H-ru_QIZ8QYN4Rv58_gHGOEe8uvN_v0A53v4B_kI_gHaAfoD_IgD_v0IifcN3hYB9RIH_OH3J-sO4wX4MlcEdgF6Phr-Av4h5gv3KfNJqfYn3w4A2c9L5Ruza9EE6AAE5woF_fgD9gkL9PpeGEWN_A8R8OscAv757Q0E4w0JAeod9fi6o4MH8wrzDwL77v0CC_wA-vj9BxAYAF8AAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAADAAAB_wEAAP8BAAAA_wEAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAAAAAAEAAAAAAAAAAAAAAIAAAAAAAAAAAAAAQAAAAAAAAABAAEAAAAAAQAAAAABAAAAAAACAAABAAACAAQAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAYDAAAAAAAAAQAAAAAGAAAAALkAAAAAAAAAAAAAAAAAAAAAAAADAAAAAQAAAAAAAQAAAAAAL9EAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAQEAAAAAAf8AAAAAAAAAAAAAAAAAAAAAAgEAAAAAAAAAAAAAAAAAAAAAAAAAAAE",
        3,
        39,
        "IAOL8_34BwFhJicvsAEaHevmDfMBEfDzARzEHxMNB9MAiz396Rj05w0V_Ov9CRIA5Rrl9FABZhR26hAC5gn7EPcO4hYE9OAAsDDV8SHePN_n9g0l-PrVF-VD_vf03vYUGAjBSckm3uE39B7OAPgm4FxZATEfAQc_AAYL-PEcAtL3z1jQFCDf9u4cJL4WHssLMMYYC9sZ5gam5x7y_vASAPOXBwAhAwL6WxkDAvMK-_yhRvUF_PP8_v420wf2BALxEiABPxgAXgLOSkNeAAAAAAAAAAEAAAABAAAAAAAAAAAAAAAAAAAAAAAAAgAAAQD_AQD_AAEA_wABAAD_Af8AAwAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAEAAQAAAAAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAQABAAAAAAEAAQ",
        3,
        -6,
        "CuwD_uwAHQoA8gr-_vr5DzYB_vn-kPcBBvex_VIuAHj9AHf_AAABAAEAAAAAAAAAAAABAAAAAAAAAAAAAQAAAQABAAA",
        3,
        5,
        "AwT4Vjj7MEgGAAQioO4Y8Pb5DfQd9QLtCvMFBw7mMSFyRCT6DeAX1GSw6h339BACFu76-fn5-xn4-Yn8B_bNDBgC_mkwAmpw_QzxEMsBFe_4CAP8C_6A-gEB9gPP5gELDg3q2f4-A_TJAB8EAwYN-QHcSzn-NvkAAgWS-PcLAPUMakCPh7s0-tQL8DXkBAPiJfPrGPD7AOct9Af1AMllovznC_b--_0IBwjoB0w7zvwWAOb5B_ITFDg6Bf5WUv2XEu4CBQj4L_5_BfsBhvw29fwM2WDl9xHuG-URBfvvFPGKLKsdRdUXAPAMoFQR_vHsF_Ij-wTTGesm9uYe6AcB-3_8AP2HFOcJwAAL-i7oAAcPA8Ya6hj1AQEe9e_o9AERAQUe7Or6CwL9AwI4FAVd_QP6_gQ9VOgAEZZTMMUJCgEh-2GPBtcI-DbYC-IiFZY4IvIBA5Fs9wH3Gkv2_Qvtbaj0-gsB8_h9AAACAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAQAAAAAB_wH_Af8AAAAAAAAB_wAAAAAAAAAABAAAAAIAAAAAAQEAAwIAAAABAAAAAAAAAAABAAUAAAAAALoAAAAAAAD_AAEAAP8AAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAC_wEA_wAAAf8BAP8BAP8B_wAAAAEAAAIAAAH_AAAAAAAAAAAAAAAAAgABAAAAAAAAAAAAAQAAAAEAAAAAAAAAAf8CAAAAAAABAAABAAAAAAAAAAAAAAAAAAAAAAIAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAEAAAABAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAV6wAAAAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAP8QAAAAAAAA",
        3,
        -9,
        "2vMSYDX-_on5-Qn3_AcF0QUL8OUq-wXy9Qj4CPz8AA_1ABQAKzkDUBD5CPv-9gPPPlP99AL-EO0DAwAHBPsI9RL5-AX89QcJ9gYiBvMM9v7-mQDzDf788QH-qAL7BQD9_FA38w7xCfgBA_oIcQz4AfsE95j-8_wJ_fwL8vz8TwT8Afz9Ovsw_v1VJ_rA9wb7C_kEAC31DfkW1DfTMOgB5PUFHwvMDt0zEMgN-xb3-R39BgbKDR7bIAr-TwXt9gMM6A_uBA7qH_MHBe0C9Q7yA64AKAcA-w3wDe8T-vUHlTQPIyj-0gE8Af4aASr2DPz7CPf53wn4AAj7BfIC-wQHa_0AhQz3gQJcJvtPT_D59vwB8vcRFNUE8xnuF7IvGQkB9wDh-S0E4_l-mgH-AWf8WW7YAMUQAuP1JhDT_voh8sYlMujqDuQNBAq-_PMYzRPlFwvsDwrvEufbN-b0DvIG9CztE9YZCuT3Bhz2VwP3_BH22fw34g4FBuYQ8usZ9PEW7EWvDusSI_jdCQTrGRX7Uv6YxOwR_AXrG-QY_ukg4RD7Dg_1fAIE-ACCAWL6COoF9TfxCRgA-hT0A-roKdsS9AMJ8nEyJPf6P-AO7_kT4uAXCN1AxSbQQM0nlmPYDPsP--LieZf7-f0CBbVgDQgL0AA__KoYMwj8y_493Oca6e4GN9XwDBz69BToGtMCFfr98rj8AwBY_f0A_Z2V6gj-wDc8-NQ-3SvHF_725yb2AP0Y1fIvAska7Az5BiHgKdn1Fdc-Eukf3BfjE-4c6wIGDOz3_RT2C2_8AAKd-e8JBvH99g8OaW0B_A78-wn4-QECDP7oE1v-agP8-wAE_r75SWX1_QMAAf4J5xX5Egn2A_wB2R4KEwIBAPgH9Vk-_f0AlwT7pBHs8ArxAQ7kEfIT-QEBAgXhCHAD_QyRB_r9Awrm_BcF9gAK8Ow6MQYA_S4AAQIA9Qf5Vf78K_sEzwzzARHxDPEC8xH1BO4m-gb5_UEbEgTk7PgwzxrxEwPbHhTTBQgQ_Q7g8iYJ2A4YzibgJscjvvxo9wr-A_T1F_D5BBPnBgAG-QCTNgsS-Qfv9g_9-A7xAfsMB98G-vNTAvta9gTxGgEgAB8n1_39QgX2BQEWBf7--ggAQuYFCu8UzfoFA_0A4BYA_GwBAfgBlgf8AQTrFPAAC_AFiwsB8_D9Bf1PqpngsQP5_gnsF98IAQ7KM_XvBNd0Pf6SAukW_AfJzVzw9AYlyyHuEdgOGdgVC-x9HA3hBAj7BMxS3Pb-Fwv29wr-9P4OJU3kCton-9kt1SgG6BiITAUM6wcd0QEOD_IDCUzi_Qj8-AM9IwYLJ9UJ8_Ub_AbdBhfq8yfo9g_uA_UDCQT-_BZN_gUd7xIV6_VP3RcL7u8d5AMBwkEUBPLuBAY-SRz-HRYCBtPZVdYVFd4cAmt93h7-5xP67gQE_vwn5gFYNAL59wv8JhAADyEBqe8OBPAH8AeOCsYw103B_QYdxiDz-BEc_OLtJcQ7Z0Nc3dZN49cs_usi_gy2-RQABw3cNM0UKw-hcQED_FcCAfsnMgEAPMtJANcpPrMABxzIEwEbFagWF_QQ6ccqLwnzBM_2NxD5zegNIhHBUOsS3SPYE84AI8X9EMsyAvEB_A_sCBHgLw4tAPz-BYb4JPEOAfMK-vj8EdYh_QP66gMGCwPy_vkL9hHIMz_8evIGBPYBBPK9_EdrAPwI9wQD_ACRDXMDAPYQA_gDAfj-9QMR_v79kQf4CPeUTP1l8AgDAwHxF-xc-wn4thbz7wIQAuQd7g7mARTnDe7vACUAO_0ANXn9AK3VbgYH_Pf1D-yrB3AAAAIAAAAB_wAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAQABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAABAAAAAAAAAAAAAAIAAAAAAAAAAAAAAQAAAAAAAAH_AQEAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAICAAAAAAEAAAAAAQABAAH_AAH_AAEAAAAAAAAAAAAAAAEAAAAAAAUAAAICAbMCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAEAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAf8AAAAB_wAB_wH_AAH_AAAAAAAB_wH_AQD_AAABAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAQAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgABAAAAAAABAQAAAAAAAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAABAQAAAAH_AAAAAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwH_Af8B_wH_Af8AAQAA_wABAAABAAAAAQAAAAAAAP8BAAAAAAABAP8BAP8AAAEA_wEBAAAAAAAAAAABAAABAAAAAAAAAAAAAAEAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAEAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAIAAAAAAAEAAAAAAAAAAQAAAAAAAAIAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAQAAAEAAAAAAAEBAAG3AAAAAAAAAAAAAAAAAAABAAIAAAACAAAAAAH_AAAAAAAAAAAAAAAAAAAAAgEAAAAAAAD_AQAAAAAAAAAAAAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAQABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQABAAAAAQAAAAAAAf8BAAD_Af8AAAABAAAA_wEAAQEAAAAAAAAAAf8AAAAAAAAB_wAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAEAAAAAAAAAAQL_Af8B_wAAAf8AAAAAAQD_AAH_AQD_Af8AAf8AAAAAAQAA_wAAAAAAAAH_AAEA_wMAAAAAAAAAAAAAAAEBAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAD_AQAAAAAAAAAAAAEAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAQAAAQAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAQAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAABAAAAAAEAAAAAAAAAAAA",
        3,
        8,
        "BDcAATXFkykpnCcp1PwX-Rm1ASL320HbB_Im4ekCBx7TPwXOMvS7MOEkzAkYKK8oAdU22wo4vyLZCQPsD_YP8g3wD_ztEOh2Df5kHOH-B_33BfoF9E7HywL-RfwAcv7rH-YWAOsADPUI-AECDyH-OQPxCPvO-whO-vn5DgXyBQPuDu0pBwL-7Af2D_EADfQF-gf0Qwb61iXX-vwL8AEF_gb9_V0C-gL9oAga3RYL6PzzEez9CP0i2hkH9P3tEGQR_gP29gkA-fxBBfot_nsD_ZihQfoSiQAxBgEG5xUF6RP57RD49hn97AEeov0CAEYX8AP6_hLiE-8k1RK6QQUM8_Ep2gvoUT4U--r9-yXl-A77C_XhJQ2KyvwG7v34A_oOCPIK8AgJ6QEW69ZFAQBFEz3x5hoM-fEJ_vqNXv77Av15BvkE-3hu_UlRAOAZ8Pv7F-gf2RbfR7oB_qAr-SQB9hYDDg_b9QIg_eoA6BkJ9xjz-doPJeQB49szEvLsYCJAsgUI-vr-Dvrjp0X42BUTDs0FJM4IFAEgzQDrNsYJJ4qHuzTWLtQx4egy1-4P6yTyAeAf3EvACf79_gX4WXHtAPz9AKI68cYw3vMACxAHDAvqA9wq7fgc2CjiCwQY-8D4-_4W_B3zHPnMFvSjDP0Q_OAbBA8F8fbgFeoHJO7wAvAIDPQ9_gT-_a0F-P4FCf76BQAG_gXoDgD98wMGBowd_v4fW_0Lax_z8wb9_P4X6vr2BwebGyd3CQDxAwMO_ewEE3KmEvn69BDvABrh9R_mFeQABfr7lwYA-AT9DPAH9JL--0x6_QgG9AjyDf3-8Bb97E4B-tj9-QzxBfQT7Af4Dwfv-BTa_fsAAzn-ATMAREL7FuQM8QYPrjwX8AfUHLsr-vsBAqtNFh8CFf3X6-5F4MgcL9z-Gv7pqVbYAvlFyDS5EuOvceMS6jEQyBT9BRxVyKwL7vw0FcXmNPMZ4br48hTt2x5XqhX69_QW99D0AQAP_P7xA7QVQwX-_P4B-QmPD_jh3TcKAfAN_fIFwQ7-Gv4BH_0ARpsAJ_oBAP0FAPsBXe8LBPzhGPn-BAr4CBH4Af4EAQD5CEbsBATz0vwBAQT99gJfANgJ3QkrzDH4JKob-yb-4hAGB8YqDsAiDuwh2wT4Cdts_AH89gD9BTYrAvr8fQMA-Zz9AJ1JArUC_QT3_a-OAvmYfOjtAhAK5w7yBu4YA_7z_PenAGcBRHt67fYF6RIM5BHu9yLm-vmP8hMH7fr99BbuDAn85wsF8hj6bmxwEfbvFO8S_Qfu_foQ8f77DvaXaAJ_Hv38CPMG9RL-_vX9EOsF2AD5hPgF9g34A_gBb_4rRnX7GBwSAd4AHvkT898l4AnVLvb00v0D_yENARYB-wAJ9_A_pzPb_e4HDO8uvyz-7QsR-ywA_v5l_h2OBBLWLccZ-w_UB_QY5RsU8A8E-OYv5BDPNOPfFvb8Or34MfLvIIMC_YIAAAAAAQAAAf8AAf8AAAAB_wAAAAAB_wAAAAAAAAAAAAEA_wEA_wAAAAAAAAH_AAAAAAAAAf8AAwAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAB_wEAAAAAAAEAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAIAAAEAAP8AAf8AAQAAAAAAAAAAAAEAAAAAAAAAAAD_AAEAAAAAAAAAAAADAAAAAQAAAAAAAAAAAAABAAABAAAEArAAAAIAAAAAAAAAAAAAAAAAAAAAAQEAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAQABAAAAAAAAAAAAAAEAAAAAAAAAAAABAAABAQAAAAAAAAAAAAAAAS_RAAABAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD_AQAAAAEAAAEAAAAAAAAAAAECAAAAAAAAAAAAAAAAAAAAAAAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAACPcQAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAABAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAQAA9AwBAP8AAAAAAf8AAAAAAQAAAQAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAABAAABAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAEBAAAAAAAAAOYaAAAAAAABAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAAAAAAAA_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAP8B_wAAAf8BAAD_AQABAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAIAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC_wEAAAAAAAABAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAEAAAAAAAAAAAEAAAABAAAAAAABAAAAAQABAQAAAgCyAAAAAAAAAAAAAAAAAAABAQAAAAEAAwAAAP8BAAAAAP8BAP8AAwAAAAAAAAAAAAAAAAAAAAAAAAABAQAAAAAAAAAAAAAAAAAAAAAAAQAAAQEAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAQAAAQAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAA",
        3,
        82,
        2,
        34,
        "_s8m-xEh0j7DMtpEygAM8CLW2hwrPIX0PhLvC_i1GwY0wff4QuLfPeTtEOkYZQj49gT8DOsK-hWsDkP9_a8JA_oVEP0D_PQGkQEAeRKF8QMI-_gJo8j6CPzrEe4OBC73Cfj61SzyBvoL9QHz8QAK_v7-A_AJ_Zoe5f74_YECAEGZE-0G_gX2_g7y9hLrFArdOAP8_ewPCuAGFv4E1zD1AQQA4gncJeIGB_r3J6luAAH4RTj-LPz8AwX-_omBDPz9GhPz6QH8DfoMC9zvFh7MCRPm8TIEzg0F-C3BHRjQNvz9CNTgz9HvBELU7e8C9wEn6BT8B9kR9wIO1Sf2AwzjABDr9RXg5e8JAAcD7w35BPT7_rED_f5KAfzC7fEG_AamKgBr-Qe-cvj8De8M-AP-_vgBAwsA_P4V-AMB_P38Cfz5XvcG-TH-0STeJfMV4hjzEM0d5yNKn_MSDNoKGOj7BQwN1ggh8-2hcAJdWCT8AwT8AfgI_P1O_kiWAFP9BpX-JvUB_gf6CekxA1YAIAD9kQACsVcDLMcNAO4HDADwDIAAZP1Y-QnoCwj-_BEB5fIJ7hH58Q_fkPET7gIL_Pj7Xf_0CPn-DPQJ9gcF_QlXMf0H8g_wAQr7BPgDyvMC-5bnAgJnaNj39Tf-8eYR9xv98fIX9uvYTHlAASUJ5BEE8vv-ARb7yEjm3QP-ATYAAfr4CATyBFAFEM0SHNvyO97s9TgB4CjK-yXi71jH3RQR7u4d-hMM6eYv4OwhOlP9_gNa_v4CPuRXCD7L-vsC1ew11Dvf9RXSHN_9Bjz-yaJgCRHpKMI33RUVzRPyEDb86xTv-Q4L5wf4BfwI8QoL5AG9-WsDAAABAP8B_wEAAAAAAAAAAP8BAAD_AAEAAAAA_wEAAAD_AAEA_wEAAAAAAAIAAAAAAAAAAAAAAQAAAAABAAAAAQAAAAAAAAEAAAAAAQAAAAAAAAABAAAAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAA1ykAAAEAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAEAAAEAAAAAAAABAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAQAAAAAAAgAAAAAAAQEA_wH_AQAAAAD_AQABAAAAAgAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAEAAAAAAAAAAAAAAAABAAABAAAAAAAAAAAAAAABAAABAAAAAAEAAAKyAQD_AQD_AAEA_wEBAAAABAAAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAAAAAACAAAAAAH_Af8BAAAAAQEAAAAAAAAAAAAAAAEAAAAf4QAAAQACAAAAAAAAAAAAAAAAAAAAAAABAgAAAAAAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAEAAD_AAH_AAH_AAABAP8B_wAB_wABAP8AAf8AAQAAAAD_AQD_AQEAAAAAAQD_AQMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAEAAQA",
        3,
        11,
        "Xf0F-P4IJAEA-_r7BwLz_I7-dqb4-gP-BvYN8nMAAAAAAAEAAAAAAAAAAAABAAABAAAAAAAAAAA",
        3,
        128,
        "m_EB-f5E7RP8BPwF8_oABNAG_vsF-NrCeAH-AxPy7SHgCRDqDwID_ivjDvzvCSH26w_6_v3wljUD_D_9_gH5AXsCO_v-9gz2_X44A_79_QLSFtPwKOT6AxHqHPTeL84NA-c1xyLh8wcIFdf-LOcp9BDT-iDXOvTAAAf-CR4HD9oNFTLzDAASaZHk-wb2Dvj2DA785f0Q_RH8DfPtCOkr-ewEAfCqBgf2dgEAAAABAAAAAAAAAAAAAAEAAAAAAPIPAAAAAQAAAAAAAAAAAQAAAAEAAAAAAAH_AAAAAAAAAgAAAAAAAAAAAAEAAQAAAAAAAAEAAAAAAAADAAAAAAAAAAAAAAD_Af8BAP8B_wH_AAAAAf8AAf8BAAAA_wH_AQD_AAAAAAEAAAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEBAAAA",
        3,
        11,
        "Bg_6_PqYAf5JAvvi9vEa_QIA5RvmAQQS6vYCG2QOQVX5-Q7xAgm4-wT5hAIB_gnmBfr6BwwA7P0F-gj6AhH38wEFAvIAW_z-9wPD-_0AB_MHVgAD9gAB-0_yAPsY3Bgh7fgQ7QXuItIl4f0FF-YH8xb9COkB4Svk7ccv_gIB8_0wMQL5Vy8D-Uf-Tv4IAv73-guKVfEWAgEA_cbwAQMA-foMAfIL9OY4_gf-_lT8Iwz89A_--vf7B4_9AgH3D_j4AQz8_n5POwAL9gMC9sxVrI7vDQTy_AkE6xik_qz0C_X6B_kJUAEBBfL-_AUR8QX90LwE9_0N-v37_Qn6AQSyAP0Ief3-AfxlcOAK7S7uEfoK7QT400r--f7588s5FxflWUv8JSX1AQkAA-39_hFWEDHiHco11R4PCOT11jHgAwEo-ev-BBr59tsh9_73APcO_gFQAgAc_jz-AqYd1yP0EfmVZfjgK91boAgL8f0k7_jpJuEh4QL9FPz8-B3pAAkI9fwH7RrjCRMAwQDK_AAE-AX-FBoF8_0CC2l0rv0DC_UI-Pz9iiqzAgP6_gYA8QP9RQv7BPME9wUACvEAw58D_m4B_PsFJgQD9fcP9A0Q2hX3-Q7sBvIBAvgAQA719BIA8voN-AQH6AMG9gYQ_h43AP02PTr-QkT0Bwr79QT7B_0E70qJAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAEAAAABAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAABAAABAAAAAAAAAAABAAAAAAAAAAAB_wEAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAAAAAQAAAAABAP8AAQAAAQABALIAAAAAAAIAAwAAAAAAAAAAAAEAAQAAAAAAAAADAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAEAAAAAAAAAAAEAAgAAAAAAAAAAAAAAAwAAAAAAAAAAAAABAAAAAQAAAAAAAAAAAAEDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAwAAAAAAAAAAAAAAAAH_AAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAABAAEAAAAAAAABAAAAAAAAAQABAAAAAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAABAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAQAAAQAAAAAAAAAAAAAAAA",
        3,
        98,
        "Vu4l4QUN9ucFHdwg4Qz1G9ocFdwfBt8R-CvZ9vYQBvYB_jbzB_v-9fgUAeANG-EKAAvmDwf97pQHCfwA-AnwBvkL_PLR7gEPAQDnNs_6ENcVAgYW7wuVAP1k-AL-AngBNgGLCvkHBPAFAAPuDn149wb8Bv38QQIBCnM4AQBc_AD7AZf26RbmCGq9A94H7u5E5uD-vVHcKu3l_TzNIdopD_v06ff-8gr2-hqlEPD6APsI9QfrKjYG_Yj9_FsHPPkC8foHAXRP_fj-C_IG_v3RBfQGOgP-_TtMBAH0AfwGEP796RrnCpzxCP31FPP6Ce0IBWj9ACb-JwAjFyro_vwB-wjKnvgA-P3--gP8AVT9-gJa9wzwCPr-CP5MdQDEtP1T_AfxBir4BP4D9RD5-Qf4A5j-NSP3ugjqI-MV-wX86Av6Bu0k--ztJvPqBgXIUVvC3ErfDvgQ-f73E-oEBfgP9gnxC_GQ-gAnGvjkGQID8wmFAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAABAAAAAAAB_wAAAAAAAAAAAAIAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAEAAAAAAAABAAAAAAEAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAD_Af8BAP8AAQAA_wEAAAAAAAD_AQD_AQIAAAAAAAAAAAEAAQAAAAAAAAABAAABAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAQAAAAAAAAABALIAAAAAAAEEAAAAAAAAAAAAAgAAAAMAAAAAAAAAAAAAAAIBAAEAAgAAAAAAAAAAAwAAAAAAAQAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAQMAAAAAAAAAAAAAAAAAAgAAAAAAAAIAAAEAAAAAAAAAAA",
        3,
        96,
        "D3S-BAD9XETL9QYE_v389kcCCQT4APUS8wQFpvyz_voB-wVjAQBDCeIN_vsS5RbnDgb5_fYECOkAHvndRA4F8BTv8R72BuEi4wr6DfUKOf7-dv05jggH_foB9Cxx_gEm_A4X7QrqF9co9QPYBAwX2P3eNgfvBgsD4yDfBfzz_CH3DshV6wIX6vsM-wbxGvn-Cer3FAXpAQj4BCDTgv0IAQIQ5ApqAf5DACr5_frzBRbsAgLxBfr9FfYGNCAB_v0l_mR13v4F_Pv6-_xE-LlhB_j9BQH7AgDhK7Tx8DTbAxnSBgAODCG8HQ7d_fz8IQUD5fwEAxjNCm34CPkB8fYB-3P--AT7gAb6Af43_hxPAgX--_3hBQD9CP78_QP-Zwr9YPf5AgH-_QQBAP0Guj_-A_pLUQ31_Ar6A_7hG_0Ogw0lzvcAAQb3FPwA-vgI_Lc3XP4DIhcRIAMk_v4xS5D7AGkD-gIC-9bLLABVrABpBg0AAvgF-uoSFQT4-ggB-JdG_gD87PMDI-Tz-wAP7PiwakH7BADzAw758AD6KtX6Evb9-Qn5eEEH9Av89wQGUf5IB_T2AgMCSxYu1fdEDAYA9AYB_pv-srwM7wb-De8IAfkCCivzBQz0CfzxDvb7Yf1DAHxbAP2O_lUR-QL-8AEHCfz6CwL5_OsEG1GT_gaqff77-A_--vkT8O8H9hnqCsAyASfy8_R19wP8-QkA9-D8-w_8BBHnDAHy8xHuD_f1FgH8BzIj_v5mBf39WwX99v4HBgHz_gb7C-p1AAEAAAAAAAEAAAAAAAAAAAEAAf8AAAH_AAEAAAEAAAAAAAAAAAIA_wH_AAH_Af8BAAAA_wAB_wABAAACAAAAGuYAAAAAAAAAAAAAAAEAAAAAAAEBAAAAAAAAAAEAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEBAAAAAAABAAEAAQAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAAAAAAB_wAAAAAAAAAAAAEAAAAB_wEAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAA4h4BAAAAAAAAAAEAAAAAsgAABQAAAAAAAwIBAAEBAAMAAAAAAAAAAAADAf8AAQD_AQABAAAEAAAAAAAAAAAAAAEAAQQAAAAAAAD_Af8B_wABAv8AAf8CAQAAAAAAAAABAAEAAAAAAAAAAAABAAEBAAAAAAAAAAABAgAAAAAAAAAAAAAAAgAAAAAAAAAAAAABAAAAAQEAAAEAAwAAAAAAAAAAAAAAAAAAAAAAAf8AAAEBAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAIAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAABAAABAAAAAAAAAAAAAAAAAA",
        3,
        241,
        "S9wRAAJp_AEH-grWBSTjAesd5hvzB-7yEAXtI98g8QML7gEsAP3hIwLnHPgERf4ChgH5AvgF9wIxAfwBIY8CAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAQAAxzkAAAEAAAAAAAAAAAAAAAAAAAA",
        3,
        85,
        "uIj6_dT7_QP2DPj6Af65Gyv7ACMLFAH-e_78-wHzAhriDfQDnvb7-hDvDfz1CvoBCvgBM_1SIf4VDgX-_v4jCN4AYGC89gH4AAIBLQL9NpgBAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAEAAAEAAAAAAAAAAACyAAEAAQMAAAAAAAIAAAE",
        3,
        554,
        "w6xOOwsI_PsCAXVZ_gAI-OsEB_ET_PMa4_0QgU9bDA349RRdAQECBAAAAAAAAAAAAQQAAAAAAAAAAAAAAAABAAEEAAAAAA",
        3,
        -11,
        "Ke0M9w3h_fz6Ap8A_f79KfnxC1JJaAD5LCv9Bfr6BpG2AMoI_PIOsP2L_gL3BvcK9wHz4v44AjBFAHle_Y78AYcF--sHBvH8FAUF3wYD-PQe9QjuAx35CPIAEQL--vUL9gr3X_cA-wn6-wT7Li7-P1n3AfUSAv32CfvwDwTrM_4jawABov0C_cEK-vYEC0aP_v0AAmCL_nD8MOgH8hf1KPLfDM884wkZ9PHuCfERFJVcAAVHAQD7_YwD_nAAAAAAAgAAAAAAAAAAAAIAAAABAQEAAAACAAAAAAAAAQACAAAAAAAAAgAAAAAAAAAAAAEAAAAAAAABAQABAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAD_wH_AAEAAAD_Af8BAAEAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAABAAAAAAAAAQAAAAAAAgAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAABAQAAAAAAAAA",
        3,
        38,
        "XPwD-Wf9_QKJ_vtiAHL6D_cG9gb9Bvv6_fetSP4D_SqyAPT9BQH7DeMCFO_8C-8L-JwJCPkD6A73DQQA8O0IAPr4G-0HBuwJBQfgK_wuOzASAAuYAAAAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQAAAA",
        3,
        8,
        "N3oC_S9hgAAmANAANx3-_v3LCPoADvz5_RD3_ABM-PkH_PwQ9Qb6_gb69w3RAJPU_j3w_hMu3gEA_SQy_QMA-wSIu_0AiVH-Afz9qIwCAv45RHlh_TFcALjcAfwc5PUNBPsG8Bv2AAX7AkwCUj1oCfIK-gEBBUDXAfvU_AD9AgEytf11_fwAVwfnJO4E6Rb6F_Dz5wr2DwYH--cO7hH0_A_pGvTXAf5OAIkBQQBhAQD7YQCN_Qry_gfeAfz6_QvyBAn0mQL7SQH--fzuDQzlR8YG9xD89JX5Cvj0BfcKBPMHDewJ-AcF9QQb6ewPAPEB_kr-Av5J_SwE_f77N6j-Xv4r-QCJ_oMDIQsd5vkG9AdCAAX9APsA1vz-ZJhSZVwD_ST-npf8AAL6Br9tdKw6Efv4A_j8DQby_gj0BgPz_QQD9w4eIvsE_I5-_sw0AJQDmt790fwB6P0Ac4X7-vIT_vMI8Az0E_Cz_v5RBIQhgmT8-Zf94gMI_f3--ASNRwEA_SMX2PH-D_YEAPr8lf4FBAUCBO4G_ff5GOoA8Rvo-x7mGeTHIU4C_i38ARYcFv4tJgz-BaXZAIj7IC7-Bfvo_AADUwMAAAIDAgABAAEAAgQAAAAAAQAABAAAAAAAAAAGAAAAAAAAAAAAAAAAAAACAAABAAECAAAAAQAAAAACAAAAAAAAAQAAAAIAAAAAAAIAAAABAAEBAAEAAAT_Af8BAP8BAAAA_wMAAAAAAAEAAAACAAAAAAAAAAIBAAABAAAAAAABAQAAAAAAAwD_AQAA_wEAAAAA_wH_AQAAAP8B_wH_AAH_AQABAAACAAAAAAABAAAAAAABAAAAAAABAAAAAAAAAAAAAAAAAQAAAQD_AQD_AQAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAABAAAAAAAAALIAAQAEAAAFAAIAAQMEBv8B_wEFAAAAAAAAAgAAAQIBAQIAAAMAAAIAAAAAAAEAAQEFAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAACAAAAAAIAAAEAAQAAAgAAAAMAAAAAAAAAAAAAAAABAAACAAAAAQAAAAEAAQAAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAEAAAAAAAAArwgAAAMCAAIAAQcAAAAGAAAB",
        3,
        1095,
        "UssAidVY_AP9lT-HfrsA5QT8Af6Z_J-9N1aMyAD9-AUD9fv9A_pLTf48ggX9A_75lX_-Bff9BQDIAeQEA_kAA_f9AgD8-KOG_mGIBvIEAPcC-AH-CP1_SBEPGv7wAfYE9PkN-vr8_Qr4pPYL-_AEC_QNCe_-_R7fB9g5RP3-DygpDJpbTv6K2opWH7EBACT7cFQlAPy6kP7HX_4B7GOS_i7WzQX4AvQJAvEB-wRC_f6KjQH8_LzTfsv-WKXyB_kGZQA6VQJwAgAAAQEAAAACAAMAAQACAAAAAAAAAgEAAgEEAAAAAAACAAAAAAEAAAACAAAAAAACAQAAAAAAAAEAAgMAAAAAAAAAAAADAAEAAAEAAQAAAAAAAAAAAAABAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQABAAAAAAAAsgEGAAECAivXAwAAAwAAAQUAAAAFAAIBAAADAQUAAgQEAAAAAAAAAgAAAAEAAAACAAAAAQEBAQACAwAAAAADAAECAA",
        3,
        196,
        "UgX3-QL9CQPyAaz79_MHDOsR6gz3C_3xCQf-9ATUDSEAEhUb_v4MCyH-_QBj-YAev78AJEsB-wLCtwnvYn7-syzx49X0_v0VSACcAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAEAAAABAAAAAAAAAAAAALcABQEJAQAFBQAAAAICAAMCAAADAgEDBAIAAAADAA",
        3,
        776,
        "nSD-BKj8AHtg_AN_HXh2gwkD_vv7AaH7CPsC_voAB_X9Bpt9J44DAAADAAACAQAAAAADAAEBAAAAAAAC_wEAAAAAAAD_AAEAAQA",
        3,
        45,
        "1FmJXwD9AkfDgy0AXy8BiqP9Av1GAFYPAAYAAAAFAgAFAAIDAAACAAAAAwA",
        3,
        1124,
        2,
        816,
        "fP6DmAAL_v7K_gEBAdUo7AgF_p0BAv4C_o9TEz0wAv7-pEcIzHXzHLAD_f7qE_79A57-4hOZw_yRctP-AV79DB-BJwBXlEm4AQC88AEwvhYIJFvZ_QDn_sXqDyFT4_U9vfUOoksAOdnKTug3FeuWVFJZEfAIC_b2DvP0EfAIC_b2DvP3EfAIC_b2DvP0_hwAAf59UwWTZZ1vdYZoOcWTCO8fgV8BlBJgeHMHmnLgLkeVX7lYkMClnaMaUs00JciyUV6XyRUWPSWbP78Gk2XdXYN4k13W0jtRnEXY62e117xIs0OkY-YQTL3mEjz--sNxm0kYBXuUBQEK9n5TDC5fqt9wDt9NjxoVeKE8JAtPLJ0sTLjxXHtqj3UwwRH6nEYQ_Z_oeeD0uXRfIXii9MTKBuxJ0gDFUK7N0qzOOAQKAvitHOZCJAOD_7Ta0ZZMUG6bX1dSTDObZbErAxHs-O8w6DEUAZ7HNZnWjgkUWYxOrqVB524iW0CQeOkX_uN9kG-ClX49GQifAaH_lXYB7v10A7wgCvYJVMgctm6pImde0OxBDvsSwiuiZk22fvtn974DQyTn_ydazX2GHJXr-OUu8Uxyw3kKDCXZzhqW_Gu1SWyoSsrU4RyPI2HpZbeCa1bNkI3ObYdFpwowwMogEnLKTKUR8-Gv9Vjiw9CK5e0hdXRjTaly9ED9zrpFMl20zSCTp2MFm7uxTe_YBy0AXBUcJDAkrkYA_ioTrotrW-oE1mqGj9IQGNecK5fqbCB2AaRbQdzxMoC8FUnPlfX_Hy2_h4fwJ_FZnRIDzSHTcA6o9Pv2IvGbUB5taV3DxgdTwDDrY3FWuGq8zl0FDp4vzzzO9FA8vsO_HTsntHauckwUMCKkZ5IUc446yPZyYRc1yXZhOMFstNesfypkdcFe5Yw3IL9LSba2k_nA6t07O8jHwwOV6tMc9cg71SnQYefx7DE2nO32mQZt4rYC-22yFzOqVKtLB1enWKX3MfHskYwA0vUO5C-SV3uLvrGErKxdTUu1zgnOUnSbCPrtfJaI6RE4LevESpl0RLzvIXEpVnyTT4l_M_4xzkvuQyu0AOexOWEInoiZLGhTC-7hGge1mVW9Fps3cA8k4LpWPtSD55iMZHSQEefgLAuGbazfWhFBxp5o9gjLUtVsCIltklOtuUWtTnkbBVfuUMisT0f9pyPJNUW5j6rFH4dNLNA01RbAJxhS1IAQM74NH98j-zJJgkG6_qwUj7HgyUpRuOwXmlMX8SXvC8pjsPOOfEC-BProFaBeZJvun3AF-Qb47xeEbTIo2UoIAAgk48vhuSazGULBIy2zFOkS7XBqJAj31CrPl6eF1FAz0vsx4BwTrygRESFIlwH99vfIL0SnACbQPsjBdKEjBaDamPYf05p_BpFioWrR_qGMZJo6xKj7He1O0xIHgROE7WKyAk6UnJFCssNDfDpV0P45ww7yJugsthyfQlcpfUGF2jREdWwEi4tI2Mf8HAbkLoFOv3rOQBVNKST9HwbhnJpeCGG2SLOSAxEUjkPC8Ui2KMnUAQcZbqTLN_NfArIB_QXcezIUOjHbv7fkFwvRiCaK9lx8q66ry93ILCrF0ml5AX3VAEXA2gJsgDHJgR2dqMaJAAACAAMAAAYAAAAAAwEBAwAAAgAAAAAAAAABAAAAAAC4GQwMBQEDAwAAAAYCAAAAAgAAAQDRAAwKAgAAAwECAAkBAAABAAEAAAEDAAHDCQcUCAYAAAYAAQPUFAUJCALYJAIC0gAuAQAA2Rr20Agc3ssAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAANrZBbVGBfsHpr0x3uWiBfsFtkUFpVYEnO_7dgX7BfsG-gf5B3CJBHSIBfsG-gb6BvoFc4gHgHkH-QePagR0AeMdR59NVAX7BHWHB3KHB_kE_Ab6BfsF-wb6BX4sUQX7BHUATLQAAOsVhwZzAAL-MuZvB4DzAAAAAAAAACoJzTRSB3SFBncZagf5BfsHdACFB41sB4kL7d76oAaT0w8AhQZ1AIUF-waZ3IUGdQAAIGUHYDTgABniCfznngd0hQf5BXaFBHgc5REH54QH-QV4_wDzkQf5Bl-bBfsF-wZ39wgg4QABggT8BGmTBIpyBHoQcgaIAPAAIt5BvAT_AIIHV6IGeYEFjwTn36IEe4EEfIAE_Ad5gAd5AN0jAIAGegP8gQX7BrWiJA_OOGoGfPuDBqfUfwX7BPwF-wd6fwf5B_kFkGsE_AZ7fwZ8ANyiBX3dIxrmfgf5BWCbBVqhBoD0CQr2fQZiCJAGfQZ3BvoF-wV-APIPfAd9F-l8BPwHfewUAAABewX7Bn8AAHsGfgEltqAF-wT8BaW2AyMM9AB6BPwEd_sQ9YUHfwB6BIIA2iYKLMt5BfsEXg6QB4B5BPwHgHkEgzhBBoE0RQaB_uCbBvoH-QT8BrNHBvoGggZyBF0E-SGBB5rFIgAAeAX7BfsGltwKByPddwT8BoPwhwaD-n0H-QSFdwf5BYTYnwX7BIQBBP51BYV2B4N2BoV1BV0q_3UH-QeFC2kGukAE_AeFADCmKtYrCmkG-gaHAABzBIlzBW4a25gEiQD6eQSKcgX7BYlyBfsFiXIGiHIFiQByBvoG-gX7BfsHmGEEvc5xB_kGXS5vB4gAAHEF-wSL3SQGJNZwB_kFi3AEjQFuBov_cAWMANT9ngZdLAJvBmQnANKdB6TNGW8G-gWNbgeL0SwDbgVfL20FgwsAbQePagb6B_kFWh2EB4xtBo0BbAT8BPwHjRbqbAVnlAX7BfsF-wX7BFoGnAW-PQX7BKPpcAX7BfsFkAABAWkF-wT8BqdTB3IbAhZUB49qBpZkB5r17H4Ek8g4aQaQagT8BGlO3ADOMmkFYDJpBZJpBPwF-wT8B_kH-QV0hwX7BfsF-wWTAAAAAAAAANH8NABnBpMA6RcA63wHkiJFBpNnBPwG-gaTZweRAiLe5zveIUUGlABmBYsKAMyaBIwHAwEAZQT8BGyQBJcAAABlBPwGlQFkBfsG-gaI0KIF-wX7BZYB9W8GlmQFYTZkBJhkBpb_AQ_xwz0f1wrVjwb6BfsG-gd8fQT8BJhkBZj_AWMG-gZ9fQa14gAAAGMHYJkFmP8BAAEAAAAAAGIHlwu2oQX7BZkAAABiB6VUBPwF-waZAADtdAaZYQaZYQX7BfsGmQFgB_kGihAAAB7jXwWbAf9gBrH5UAf5BPwGmxDgEF8EnV8HmgD1agVhO18FnA"
      ]
    };
  }
});

// node_modules/@exodus/bytes/fallback/multi-byte.encodings.cjs
var require_multi_byte_encodings2 = __commonJS({
  "node_modules/@exodus/bytes/fallback/multi-byte.encodings.cjs"(exports, module) {
    module.exports = () => require_multi_byte_encodings();
  }
});

// web/worker/parts.ts
function openPart(path, loans) {
  if (!opened.has(path)) opened.set(path, shelf[Symbol.for(path)]?.(loans) ?? missing(path));
  return opened.get(path);
}
function missing(path) {
  throw new Error(`${path} is damaged`);
}
var shelf, opened;
var init_parts = __esm({
  "web/worker/parts.ts"() {
    "use strict";
    shelf = globalThis;
    opened = /* @__PURE__ */ new Map();
  }
});

// web/picture/pdf/pdf-reader.part.ts
var pdf_reader_part_exports = {};
__export(pdf_reader_part_exports, {
  then: () => then
});
var then;
var init_pdf_reader_part = __esm({
  "web/picture/pdf/pdf-reader.part.ts"() {
    "use strict";
    init_parts();
    then = (use, fail) => import("../parts/pdf-reader-4a5a582785.js").then(() => openPart("parts/pdf-reader-4a5a582785.js", {})).then(use, fail);
  }
});

// web/picture/tesseract.part.ts
var tesseract_part_exports = {};
__export(tesseract_part_exports, {
  then: () => then2
});
var then2;
var init_tesseract_part = __esm({
  "web/picture/tesseract.part.ts"() {
    "use strict";
    init_parts();
    then2 = (use, fail) => import("../parts/tesseract-0d93a919a4.js").then(() => openPart("parts/tesseract-0d93a919a4.js", {})).then(use, fail);
  }
});

// web/picture/pictures.part.ts
var pictures_part_exports = {};
__export(pictures_part_exports, {
  then: () => then3
});
var then3;
var init_pictures_part = __esm({
  "web/picture/pictures.part.ts"() {
    "use strict";
    init_parts();
    then3 = (use, fail) => import("../parts/pictures-11bf41d830.js").then(() => openPart("parts/pictures-11bf41d830.js", { "api/problem.ts": (init_problem(), __toCommonJS(problem_exports)), "picture/pdf/pdf-reader.part.ts": (init_pdf_reader_part(), __toCommonJS(pdf_reader_part_exports)), "picture/tesseract.part.ts": (init_tesseract_part(), __toCommonJS(tesseract_part_exports)) })).then(use, fail);
  }
});

// web/paper/pdf.part.ts
var pdf_part_exports = {};
__export(pdf_part_exports, {
  then: () => then4
});
var then4;
var init_pdf_part = __esm({
  "web/paper/pdf.part.ts"() {
    "use strict";
    init_parts();
    then4 = (use, fail) => import("../parts/pdf-3b05dea113.js").then(() => openPart("parts/pdf-3b05dea113.js", { "api/problem.ts": (init_problem(), __toCommonJS(problem_exports)) })).then(use, fail);
  }
});

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// web/cli/main.ts
init_problem();

// web/api/wasm.generated.ts
var Accents = { "auto": 0, "keep": 1, "fold": 2 };
var BEST_MAX_SIDE = 20;
var BIG_BOGGLE_SIDE = 5;
var BOGGLE_SIDE = 4;
var Bond = { "none": 0, "mark": 1, "link": 2, "consonant": 3 };
var CONTEST_MAX_CARDS = 52;
var COPIES_MAX_COUNT = 1e3;
var CharacterKind = { "other": 0, "letter": 1, "digit": 2, "space": 3, "separator": 4, "quote": 5, "joiner": 6, "bar": 7, "invisible": 8 };
var DECK_MAX_CARDS = 54;
var DEFAULT_MEMORY_MIB = 1024;
var DEFAULT_SECONDS = 10;
var Form = { "file": 0, "list": 1, "lines": 2, "exact": 3 };
var GAMES_MAX_COUNT = 1e6;
var GLANCE_WORK = 1e7;
var GRID_MAX_SIDE = 1e3;
var Level = { "usual": 0, "easy": 1, "medium": 2, "hard": 3 };
var Lists = { "auto": 0, "one": 1, "headings": 2, "rows": 3, "columns": 4 };
var MAX_FILE_BYTES = 67108864;
var MAX_WORKERS = 8;
var PuzzleKind = { "usual": 0, "contest": 1, "word-search": 2, "board": 3 };
var QRule = { "either": 0, "qu": 1, "plain": 2, "always-qu": 3, "as-written": 4, "usual": 5 };
var Rule = { "lines": 0, "boggle": 1, "usual": 2 };
var SCRAMBLE_MAX_DECKS = 1e5;
var SCRAMBLE_MAX_MOVES = 1e4;
var SIGNATURE_MAX_BYTES = 16;

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeEncoder = /* @__PURE__ */ (() => isNative(globalThis.TextEncoder) ? new TextEncoder() : null)();
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}
function encodeCharcodesHermes(str, arr) {
  const length = str.length;
  if (length > 64) {
    const at = str.charCodeAt.bind(str);
    for (let i = 0; i < length; i++) arr[i] = at(i);
  } else {
    for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i);
  }
  return arr;
}
function encodeCharcodesPure(str, arr) {
  const length = str.length;
  for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i);
  return arr;
}
var encodeCharcodes = isHermes ? encodeCharcodesHermes : encodeCharcodesPure;

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);
var E_STRING = "Input is not a string";
function fromUint8(arr, format) {
  switch (format) {
    case "uint8":
      if (arr.constructor !== Uint8Array) throw new Error("Unexpected");
      return arr;
    case "arraybuffer":
      if (arr.byteLength !== arr.buffer.byteLength) throw new Error("Unexpected");
      return arr.buffer;
    case "buffer":
      if (arr.length <= 64) return Buffer3.from(arr);
      return Buffer3.from(arr.buffer, arr.byteOffset, arr.byteLength);
  }
  throw new TypeError("Unexpected format");
}
function fromBuffer(arr, format) {
  switch (format) {
    case "uint8":
      if (arr.length <= 64 || arr.byteOffset !== 0 || arr.byteLength !== arr.buffer.byteLength) {
        return new Uint8Array(arr);
      }
      return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
    case "arraybuffer":
      return arr.buffer.byteLength === arr.byteLength ? arr.buffer : arr.buffer.slice(arr.byteOffset, arr.byteOffset + arr.byteLength);
    case "buffer":
      if (arr.constructor !== Buffer3) throw new Error("Unexpected");
      return arr;
  }
  throw new TypeError("Unexpected format");
}

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeUCS2 = nativeBuffer && isLE && !isDeno ? (u16, stop = u16.length) => {
  if (stop > 32) return nativeBuffer.from(u16.buffer, u16.byteOffset, stop * 2).ucs2Slice();
  return decodeLatin1(u16, 0, stop);
} : (u16, stop = u16.length) => decodeLatin1(u16, 0, stop);
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);
var encodeLatin1 = (str) => encodeCharcodes(str, new Uint8Array(str.length));
var useEncodeInto = /* @__PURE__ */ (() => isHermes && nativeEncoder?.encodeInto)();
var encodeAscii = useEncodeInto ? (str, ERR) => {
  const codes = new Uint8Array(str.length + 4);
  const info = nativeEncoder.encodeInto(str, codes);
  if (info.read !== str.length || info.written !== str.length) throw new SyntaxError(ERR);
  return codes.subarray(0, str.length);
} : nativeBuffer ? (str, ERR) => {
  const codes = nativeBuffer.from(str, "utf8");
  if (codes.length !== str.length) throw new SyntaxError(ERR);
  return new Uint8Array(codes.buffer, codes.byteOffset, codes.byteLength);
} : (str, ERR) => {
  const codes = nativeEncoder.encode(str);
  if (codes.length !== str.length) throw new SyntaxError(ERR);
  return codes;
};

// node_modules/@exodus/bytes/assert.js
function assertEmptyRest(rest) {
  if (Object.keys(rest).length > 0) throw new TypeError("Unexpected extra options");
}
var TypedArray = Object.getPrototypeOf(Uint8Array);

// node_modules/@exodus/bytes/fallback/base64.js
var base64_exports = {};
__export(base64_exports, {
  E_CHAR: () => E_CHAR,
  E_LAST: () => E_LAST,
  E_LENGTH: () => E_LENGTH,
  E_PADDING: () => E_PADDING,
  fromBase64: () => fromBase64,
  toBase64: () => toBase64
});
var BASE64 = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"];
var BASE64URL = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"];
var BASE64_HELPERS = {};
var BASE64URL_HELPERS = {};
var E_CHAR = "Invalid character in base64 input";
var E_PADDING = "Invalid base64 padding";
var E_LENGTH = "Invalid base64 length";
var E_LAST = "Invalid last chunk";
function toBase64(arr, isURL, padding) {
  const fullChunks = arr.length / 3 | 0;
  const fullChunksBytes = fullChunks * 3;
  let o = "";
  let i = 0;
  const alphabet = isURL ? BASE64URL : BASE64;
  const helpers = isURL ? BASE64URL_HELPERS : BASE64_HELPERS;
  if (!helpers.pairs) {
    helpers.pairs = [];
    if (nativeDecoder) {
      helpers.codepairs = new Uint16Array(64 * 64);
      const u16 = helpers.codepairs;
      const u8 = new Uint8Array(u16.buffer, u16.byteOffset, u16.byteLength);
      for (let i3 = 0; i3 < 64; i3++) {
        const ic = alphabet[i3].charCodeAt(0);
        for (let j = 0; j < 64; j++) u8[i3 << 7 | j << 1] = u8[j << 7 | (i3 << 1) + 1] = ic;
      }
    } else {
      const p = helpers.pairs;
      for (let i3 = 0; i3 < 64; i3++) {
        for (let j = 0; j < 64; j++) p.push(`${alphabet[i3]}${alphabet[j]}`);
      }
    }
  }
  const { pairs, codepairs } = helpers;
  if (nativeDecoder) {
    const oa = new Uint16Array(fullChunks * 2);
    let j = 0;
    for (const last = arr.length - 11; i < last; i += 12, j += 8) {
      const x0 = arr[i];
      const x1 = arr[i + 1];
      const x2 = arr[i + 2];
      const x3 = arr[i + 3];
      const x4 = arr[i + 4];
      const x5 = arr[i + 5];
      const x6 = arr[i + 6];
      const x7 = arr[i + 7];
      const x8 = arr[i + 8];
      const x9 = arr[i + 9];
      const x10 = arr[i + 10];
      const x11 = arr[i + 11];
      oa[j] = codepairs[x0 << 4 | x1 >> 4];
      oa[j + 1] = codepairs[(x1 & 15) << 8 | x2];
      oa[j + 2] = codepairs[x3 << 4 | x4 >> 4];
      oa[j + 3] = codepairs[(x4 & 15) << 8 | x5];
      oa[j + 4] = codepairs[x6 << 4 | x7 >> 4];
      oa[j + 5] = codepairs[(x7 & 15) << 8 | x8];
      oa[j + 6] = codepairs[x9 << 4 | x10 >> 4];
      oa[j + 7] = codepairs[(x10 & 15) << 8 | x11];
    }
    for (const last = arr.length - 2; i < last; i += 3, j += 2) {
      const a = arr[i];
      const b = arr[i + 1];
      const c = arr[i + 2];
      oa[j] = codepairs[a << 4 | b >> 4];
      oa[j + 1] = codepairs[(b & 15) << 8 | c];
    }
    o = decodeAscii(oa);
  } else {
    for (; i < fullChunksBytes; i += 3) {
      const a = arr[i];
      const b = arr[i + 1];
      const c = arr[i + 2];
      o += pairs[a << 4 | b >> 4];
      o += pairs[(b & 15) << 8 | c];
    }
  }
  let carry = 0;
  let shift = 2;
  const length = arr.length;
  for (; i < length; i++) {
    const x = arr[i];
    o += alphabet[carry | x >> shift];
    if (shift === 6) {
      shift = 0;
      o += alphabet[x & 63];
    }
    carry = x << 6 - shift & 63;
    shift += 2;
  }
  if (shift !== 2) o += alphabet[carry];
  if (padding) o += ["", "==", "="][length - fullChunksBytes];
  return o;
}
var mapSize = nativeEncoder ? 128 : 65536;
function fromBase64(str, isURL) {
  let inputLength = str.length;
  while (str[inputLength - 1] === "=") inputLength--;
  const paddingLength = str.length - inputLength;
  const tailLength = inputLength % 4;
  const mainLength = inputLength - tailLength;
  if (tailLength === 1) throw new SyntaxError(E_LENGTH);
  if (paddingLength > 3 || paddingLength !== 0 && str.length % 4 !== 0) {
    throw new SyntaxError(E_PADDING);
  }
  const alphabet = isURL ? BASE64URL : BASE64;
  const helpers = isURL ? BASE64URL_HELPERS : BASE64_HELPERS;
  if (!helpers.fromMap) {
    helpers.fromMap = new Int8Array(mapSize).fill(-1);
    alphabet.forEach((c2, i3) => helpers.fromMap[c2.charCodeAt(0)] = i3);
  }
  const m = helpers.fromMap;
  const arr = new Uint8Array(Math.floor(inputLength * 3 / 4));
  let at = 0;
  let i = 0;
  if (nativeEncoder) {
    const codes = encodeAscii(str, E_CHAR);
    for (; i < mainLength; i += 4) {
      const c0 = codes[i];
      const c1 = codes[i + 1];
      const c2 = codes[i + 2];
      const c3 = codes[i + 3];
      const a = m[c0] << 18 | m[c1] << 12 | m[c2] << 6 | m[c3];
      if (a < 0) throw new SyntaxError(E_CHAR);
      arr[at] = a >> 16;
      arr[at + 1] = a >> 8 & 255;
      arr[at + 2] = a & 255;
      at += 3;
    }
  } else {
    for (; i < mainLength; i += 4) {
      const c0 = str.charCodeAt(i);
      const c1 = str.charCodeAt(i + 1);
      const c2 = str.charCodeAt(i + 2);
      const c3 = str.charCodeAt(i + 3);
      const a = m[c0] << 18 | m[c1] << 12 | m[c2] << 6 | m[c3];
      if (a < 0) throw new SyntaxError(E_CHAR);
      arr[at] = a >> 16;
      arr[at + 1] = a >> 8 & 255;
      arr[at + 2] = a & 255;
      at += 3;
    }
  }
  if (tailLength < 2) return arr;
  const ab = m[str.charCodeAt(i++)] << 6 | m[str.charCodeAt(i++)];
  if (ab < 0) throw new SyntaxError(E_CHAR);
  arr[at++] = ab >> 4;
  if (tailLength < 3) {
    if (ab & 15) throw new SyntaxError(E_LAST);
    return arr;
  }
  const c = m[str.charCodeAt(i++)];
  if (c < 0) throw new SyntaxError(E_CHAR);
  arr[at++] = ab << 4 & 255 | c >> 2;
  if (c & 3) throw new SyntaxError(E_LAST);
  return arr;
}

// node_modules/@exodus/bytes/base64.js
var { Buffer: Buffer4, atob: atob2, btoa } = globalThis;
var haveNativeBuffer2 = Buffer4 && !Buffer4.TYPED_ARRAY_SUPPORT;
var { toBase64: web642 } = Uint8Array.prototype;
var { E_CHAR: E_CHAR2, E_PADDING: E_PADDING2, E_LENGTH: E_LENGTH2, E_LAST: E_LAST2 } = base64_exports;
var shouldUseBtoa = btoa && isHermes;
var shouldUseAtob = atob2 && isHermes;
var isBuffer = (x) => x.constructor === Buffer4 && Buffer4.isBuffer(x);
var toBuffer = (x) => isBuffer(x) ? x : Buffer4.from(x.buffer, x.byteOffset, x.byteLength);
function maybeUnpad(res, padding) {
  if (padding) return res;
  const at = res.indexOf("=", res.length - 3);
  return at === -1 ? res : res.slice(0, at);
}
function maybePad(res, padding) {
  return padding && res.length % 4 !== 0 ? res + "=".repeat(4 - res.length % 4) : res;
}
var haveWeb = (x) => web642 && x.toBase64 === web642;
function toBase642(x, { padding = true } = {}) {
  assertU8(x);
  if (haveWeb(x)) return padding ? x.toBase64() : x.toBase64({ omitPadding: !padding });
  if (haveNativeBuffer2) return maybeUnpad(toBuffer(x).base64Slice(0, x.byteLength), padding);
  if (shouldUseBtoa) return maybeUnpad(btoa(decodeLatin1(x)), padding);
  return toBase64(x, false, padding);
}
function fromBase64url(str, options) {
  if (!options) return fromBase64common(str, true, false, "uint8", null);
  const { format = "uint8", padding = false, ...rest } = options;
  return fromBase64common(str, true, padding, format, rest);
}
function fromBase64common(str, isBase64url, padding, format, rest) {
  if (typeof str !== "string") throw new TypeError(E_STRING);
  if (rest !== null) assertEmptyRest(rest);
  const auto = padding === "both" ? str.endsWith("=") : void 0;
  if (padding === true || auto === true) {
    if (str.length % 4 !== 0) throw new SyntaxError(E_PADDING2);
    if (str[str.length - 3] === "=") throw new SyntaxError(E_PADDING2);
  } else if (padding === false || auto === false) {
    if (str.length % 4 === 1) throw new SyntaxError(E_LENGTH2);
    if (padding === false && str.endsWith("=")) {
      throw new SyntaxError("Did not expect padding in base64 input");
    }
  } else {
    throw new TypeError("Invalid padding option");
  }
  return fromBase64impl(str, isBase64url, padding, format);
}
var ASCII_WHITESPACE = /[\t\n\f\r ]/;
function noWhitespaceSeen(str, arr) {
  const at = str.indexOf("=", str.length - 3);
  const paddingLength = at >= 0 ? str.length - at : 0;
  const chars = str.length - paddingLength;
  const e = chars % 4;
  const b = arr.length - (chars - e) / 4 * 3;
  return e === 0 && b === 0 || e === 2 && b === 1 || e === 3 && b === 2;
}
var fromBase64impl;
if (Uint8Array.fromBase64) {
  fromBase64impl = (str, isBase64url, padding, format) => {
    const alphabet = isBase64url ? "base64url" : "base64";
    let arr;
    if (padding === true) {
      arr = Uint8Array.fromBase64(str, { alphabet, lastChunkHandling: "strict" });
    } else {
      try {
        const padded = str.length % 4 > 0 ? `${str}${"=".repeat(4 - str.length % 4)}` : str;
        arr = Uint8Array.fromBase64(padded, { alphabet, lastChunkHandling: "strict" });
      } catch (err) {
        throw ASCII_WHITESPACE.test(str) ? new SyntaxError(E_CHAR2) : err;
      }
    }
    if (!noWhitespaceSeen(str, arr)) throw new SyntaxError(E_CHAR2);
    return fromUint8(arr, format);
  };
} else if (haveNativeBuffer2) {
  fromBase64impl = (str, isBase64url, padding, format) => {
    const size = Buffer4.byteLength(str, "base64");
    const arr = Buffer4.allocUnsafeSlow(size);
    if (arr.base64Write(str) !== size) throw new SyntaxError(E_PADDING2);
    const valid = isBase64url ? arr.base64urlSlice(0, arr.length) : arr.base64Slice(0, arr.length);
    if (str !== valid) {
      if (padding === !isBase64url) throw new SyntaxError(E_PADDING2);
      if (maybePad(str, true) !== maybePad(valid, isBase64url)) throw new SyntaxError(E_PADDING2);
    }
    return fromBuffer(arr, format);
  };
} else if (shouldUseAtob) {
  fromBase64impl = (str, isBase64url, padding, format) => {
    let arr;
    if (isBase64url) {
      if (/[\t\n\f\r +/]/.test(str)) throw new SyntaxError(E_CHAR2);
      str = str.replaceAll("-", "+").replaceAll("_", "/");
    }
    try {
      arr = encodeLatin1(atob2(str));
    } catch {
      throw new SyntaxError(E_CHAR2);
    }
    if (!isBase64url && !noWhitespaceSeen(str, arr)) throw new SyntaxError(E_CHAR2);
    if (arr.length % 3 !== 0) {
      const expected = toBase642(arr.subarray(-(arr.length % 3)));
      const end = str.length % 4 === 0 ? str.slice(-4) : str.slice(-(str.length % 4)).padEnd(4, "=");
      if (expected !== end) throw new SyntaxError(E_LAST2);
    }
    return fromUint8(arr, format);
  };
} else {
  fromBase64impl = (str, isBase64url, padding, format) => fromUint8(fromBase64(str, isBase64url), format);
}

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toString = (arr, format = "uint16") => decode(arr, false, format);
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/multi-byte.table.js
var import_multi_byte_encodings = __toESM(require_multi_byte_encodings2(), 1);
var sizes = {
  jis0208: 11104,
  jis0212: 7211,
  "euc-kr": 23750,
  gb18030: 23940,
  big5: 19782
};
var indices;
var tables = /* @__PURE__ */ new Map();
function loadBase64(str) {
  const x = fromBase64url(str);
  const len = x.length;
  const len2 = len >> 1;
  const y = new Uint8Array(len);
  let a = -1, b = 0;
  for (let i = 0, j = 0; i < len; i += 2, j++) {
    a = a + x[j] + 1 & 255;
    b = b + x[len2 + j] & 255;
    y[i] = a;
    y[i + 1] = b;
  }
  return y;
}
function unwrap(res, t, pos) {
  let code = 0;
  for (let i = 0; i < t.length; i++) {
    let x = t[i];
    if (typeof x === "number") {
      if (x === 0) {
        pos += t[++i];
      } else {
        if (x < 0) {
          code -= x;
          x = 1;
        } else {
          code += t[++i];
        }
        for (let k = 0; k < x; k++, pos++, code++) {
          if (code <= 65535) {
            res[pos] = code;
          } else {
            const c = String.fromCodePoint(code);
            res[pos] = c.charCodeAt(0) << 16 | c.charCodeAt(1);
          }
        }
      }
    } else if (x[0] === "$" && Object.hasOwn(indices, x)) {
      pos = unwrap(res, indices[x], pos);
    } else {
      let last;
      for (const c of utf16toString(loadBase64(x), "uint8-le")) {
        last = c;
        res[pos++] = c.length === 1 ? c.charCodeAt(0) : c.charCodeAt(0) << 16 | c.charCodeAt(1);
      }
      code = last.codePointAt(0) + 1;
    }
  }
  return pos;
}
function getTable(id) {
  const cached = tables.get(id);
  if (cached) return cached;
  if (!indices) indices = (0, import_multi_byte_encodings.default)();
  if (!Object.hasOwn(indices, id)) throw new Error("Unknown encoding");
  if (!indices[id]) throw new Error("Table already used (likely incorrect bundler dedupe)");
  let res;
  if (id.endsWith("-ranges")) {
    res = [];
    let a = 0, b = 0;
    const idx = indices[id];
    while (idx.length > 0) res.push([a += idx.shift(), b += idx.shift()]);
  } else if (id.endsWith("-katakana")) {
    let a = -1;
    res = new Uint16Array(indices[id].map((x) => a += x + 1));
  } else if (id === "big5") {
    res = new Uint32Array(sizes[id]);
    unwrap(res, indices[id], 0);
    res[1133] = 13239044;
    res[1135] = 13239052;
    res[1164] = 15336196;
    res[1166] = 15336204;
  } else {
    if (!Object.hasOwn(sizes, id)) throw new Error("Unknown encoding");
    res = new Uint16Array(sizes[id]);
    unwrap(res, indices[id], 0);
  }
  indices[id] = null;
  tables.set(id, res);
  return res;
}

// node_modules/@exodus/bytes/fallback/multi-byte.js
var E_STRICT2 = "Input is not well-formed for this encoding";
var mappers = {
  // https://encoding.spec.whatwg.org/#euc-kr-decoder
  "euc-kr": (err) => {
    const euc = getTable("euc-kr");
    let lead = 0;
    let oi = 0;
    let o16;
    const decodeLead = (b) => {
      if (b < 65 || b > 254) {
        lead = 0;
        o16[oi++] = err();
        if (b < 128) o16[oi++] = b;
      } else {
        const p = euc[(lead - 129) * 190 + b - 65];
        lead = 0;
        if (p) {
          o16[oi++] = p;
        } else {
          o16[oi++] = err();
          if (b < 128) o16[oi++] = b;
        }
      }
    };
    const decode4 = (arr, start, end, stream) => {
      let i = start;
      o16 = new Uint16Array(end - start + (lead ? 1 : 0));
      oi = 0;
      if (!lead) {
        for (const last1 = end - 1; i < last1; ) {
          const l = arr[i];
          if (l < 128) {
            o16[oi++] = l;
            i++;
          } else {
            if (l === 128 || l === 255) break;
            const b = arr[i + 1];
            if (b < 65 || b === 255) break;
            const p = euc[(l - 129) * 190 + b - 65];
            if (!p) break;
            o16[oi++] = p;
            i += 2;
          }
        }
      }
      if (lead && i < end) decodeLead(arr[i++]);
      while (i < end) {
        const b = arr[i++];
        if (b < 128) {
          o16[oi++] = b;
        } else if (b === 128 || b === 255) {
          o16[oi++] = err();
        } else {
          lead = b;
          if (i < end) decodeLead(arr[i++]);
        }
      }
      if (lead && !stream) {
        lead = 0;
        o16[oi++] = err();
      }
      const res = decodeUCS2(o16, oi);
      o16 = null;
      return res;
    };
    return { decode: decode4, isAscii: () => lead === 0 };
  },
  // https://encoding.spec.whatwg.org/#euc-jp-decoder
  "euc-jp": (err) => {
    const jis0208 = getTable("jis0208");
    const jis0212 = getTable("jis0212");
    let j12 = false;
    let lead = 0;
    let oi = 0;
    let o16;
    const decodeLead = (b) => {
      if (lead === 142 && b >= 161 && b <= 223) {
        lead = 0;
        o16[oi++] = 65216 + b;
      } else if (lead === 143 && b >= 161 && b <= 254) {
        j12 = true;
        lead = b;
      } else {
        let cp;
        if (lead >= 161 && lead <= 254 && b >= 161 && b <= 254) {
          cp = (j12 ? jis0212 : jis0208)[(lead - 161) * 94 + b - 161];
        }
        lead = 0;
        j12 = false;
        if (cp) {
          o16[oi++] = cp;
        } else {
          o16[oi++] = err();
          if (b < 128) o16[oi++] = b;
        }
      }
    };
    const decode4 = (arr, start, end, stream) => {
      let i = start;
      o16 = new Uint16Array(end - start + (lead ? 1 : 0));
      oi = 0;
      if (!lead) {
        for (const last1 = end - 1; i < last1; ) {
          const l = arr[i];
          if (l < 128) {
            o16[oi++] = l;
            i++;
          } else {
            const b = arr[i + 1];
            if (l === 142 && b >= 161 && b <= 223) {
              o16[oi++] = 65216 + b;
              i += 2;
            } else {
              if (l < 161 || l === 255 || b < 161 || b === 255) break;
              const cp = jis0208[(l - 161) * 94 + b - 161];
              if (!cp) break;
              o16[oi++] = cp;
              i += 2;
            }
          }
        }
      }
      if (lead && i < end) decodeLead(arr[i++]);
      if (lead && i < end) decodeLead(arr[i++]);
      while (i < end) {
        const b = arr[i++];
        if (b < 128) {
          o16[oi++] = b;
        } else if (b < 161 && b !== 142 && b !== 143 || b === 255) {
          o16[oi++] = err();
        } else {
          lead = b;
          if (i < end) decodeLead(arr[i++]);
          if (lead && i < end) decodeLead(arr[i++]);
        }
      }
      if (lead && !stream) {
        lead = 0;
        j12 = false;
        o16[oi++] = err();
      }
      const res = decodeUCS2(o16, oi);
      o16 = null;
      return res;
    };
    return { decode: decode4, isAscii: () => lead === 0 };
  },
  // https://encoding.spec.whatwg.org/#iso-2022-jp-decoder
  "iso-2022-jp": (err) => {
    const jis0208 = getTable("jis0208");
    let dState = 1;
    let oState = 1;
    let lead = 0;
    let out = false;
    const bytes = (pushback, b) => {
      if (dState < 5 && b === 27) {
        dState = 6;
        return;
      }
      switch (dState) {
        case 1:
        case 2:
          out = false;
          if (dState === 2) {
            if (b === 92) return 165;
            if (b === 126) return 8254;
          }
          if (b <= 127 && b !== 14 && b !== 15) return b;
          return err();
        case 3:
          out = false;
          if (b >= 33 && b <= 95) return 65344 + b;
          return err();
        case 4:
          out = false;
          if (b < 33 || b > 126) return err();
          lead = b;
          dState = 5;
          return;
        case 5:
          out = false;
          if (b === 27) {
            dState = 6;
            return err();
          }
          dState = 4;
          if (b >= 33 && b <= 126) {
            const cp = jis0208[(lead - 33) * 94 + b - 33];
            if (cp) return cp;
          }
          return err();
        case 6:
          if (b === 36 || b === 40) {
            lead = b;
            dState = 7;
            return;
          }
          out = false;
          dState = oState;
          pushback.push(b);
          return err();
        case 7: {
          const l = lead;
          lead = 0;
          let s;
          if (l === 40) {
            if (b === 66) {
              s = 1;
            } else if (b === 74) {
              s = 2;
            } else if (b === 73) {
              s = 3;
            }
          } else if (l === 36 && (b === 64 || b === 66)) {
            s = 4;
          }
          if (s) {
            dState = oState = s;
            const output = out;
            out = true;
            return output ? err() : void 0;
          }
          out = false;
          dState = oState;
          pushback.push(b, l);
          return err();
        }
      }
    };
    const eof = (pushback) => {
      if (dState < 5) return null;
      out = false;
      switch (dState) {
        case 5:
          dState = 4;
          return err();
        case 6:
          dState = oState;
          return err();
        case 7: {
          dState = oState;
          pushback.push(lead);
          lead = 0;
          return err();
        }
      }
    };
    const decode4 = (arr, start, end, stream) => {
      const o16 = new Uint16Array(end - start + 2);
      let oi = 0;
      let i = start;
      const pushback = [];
      while (i < end || pushback.length > 0) {
        const c = bytes(pushback, pushback.length > 0 ? pushback.pop() : arr[i++]);
        if (c !== void 0) o16[oi++] = c;
      }
      if (!stream) {
        while (i <= end || pushback.length > 0) {
          if (i < end || pushback.length > 0) {
            const c = bytes(pushback, pushback.length > 0 ? pushback.pop() : arr[i++]);
            if (c !== void 0) o16[oi++] = c;
          } else {
            const c = eof(pushback);
            if (c === null) break;
            o16[oi++] = c;
          }
        }
      }
      if (!stream) {
        dState = oState = 1;
        lead = 0;
        out = false;
      }
      return decodeUCS2(o16, oi);
    };
    return { decode: decode4, isAscii: () => false };
  },
  // https://encoding.spec.whatwg.org/#shift_jis-decoder
  shift_jis: (err) => {
    const jis0208 = getTable("jis0208");
    let lead = 0;
    let oi = 0;
    let o16;
    const decodeLead = (b) => {
      const l = lead;
      lead = 0;
      if (b >= 64 && b <= 252 && b !== 127) {
        const p = (l - (l < 160 ? 129 : 193)) * 188 + b - (b < 127 ? 64 : 65);
        if (p >= 8836 && p <= 10715) {
          o16[oi++] = 57344 - 8836 + p;
          return;
        }
        const cp = jis0208[p];
        if (cp) {
          o16[oi++] = cp;
          return;
        }
      }
      o16[oi++] = err();
      if (b < 128) o16[oi++] = b;
    };
    const decode4 = (arr, start, end, stream) => {
      o16 = new Uint16Array(end - start + (lead ? 1 : 0));
      oi = 0;
      let i = start;
      if (!lead) {
        for (const last1 = end - 1; i < last1; ) {
          const l = arr[i];
          if (l <= 128) {
            o16[oi++] = l;
            i++;
          } else if (l >= 161 && l <= 223) {
            o16[oi++] = 65216 + l;
            i++;
          } else {
            if (l === 160 || l > 252) break;
            const b = arr[i + 1];
            if (b < 64 || b > 252 || b === 127) break;
            const p = (l - (l < 160 ? 129 : 193)) * 188 + b - (b < 127 ? 64 : 65);
            if (p >= 8836 && p <= 10715) {
              o16[oi++] = 57344 - 8836 + p;
              i += 2;
            } else {
              const cp = jis0208[p];
              if (!cp) break;
              o16[oi++] = cp;
              i += 2;
            }
          }
        }
      }
      if (lead && i < end) decodeLead(arr[i++]);
      while (i < end) {
        const b = arr[i++];
        if (b <= 128) {
          o16[oi++] = b;
        } else if (b >= 161 && b <= 223) {
          o16[oi++] = 65216 + b;
        } else if (b === 160 || b > 252) {
          o16[oi++] = err();
        } else {
          lead = b;
          if (i < end) decodeLead(arr[i++]);
        }
      }
      if (lead && !stream) {
        lead = 0;
        o16[oi++] = err();
      }
      const res = decodeUCS2(o16, oi);
      o16 = null;
      return res;
    };
    return { decode: decode4, isAscii: () => lead === 0 };
  },
  // https://encoding.spec.whatwg.org/#gbk-decoder
  gbk: (err) => mappers.gb18030(err),
  // 10.1.1. GBK’s decoder is gb18030’s decoder
  // https://encoding.spec.whatwg.org/#gb18030-decoder
  gb18030: (err) => {
    const gb18030 = getTable("gb18030");
    const gb18030r2 = getTable("gb18030-ranges");
    let g1 = 0, g2 = 0, g3 = 0;
    const index = (p) => {
      if (p > 39419 && p < 189e3 || p > 1237575) return;
      if (p === 7457) return 59335;
      let a = 0, b = 0;
      for (const [c, d] of gb18030r2) {
        if (c > p) break;
        a = c;
        b = d;
      }
      return b + p - a;
    };
    const decode4 = (arr, start, end, stream) => {
      const o16 = new Uint16Array(end - start + (g1 ? 3 : 0));
      let oi = 0;
      let i = start;
      const pushback = [];
      if (g1 === 0) {
        for (const last1 = end - 1; i < last1; ) {
          const b = arr[i];
          if (b < 128) {
            o16[oi++] = b;
            i++;
          } else if (b === 128) {
            o16[oi++] = 8364;
            i++;
          } else {
            if (b === 255) break;
            const n = arr[i + 1];
            let cp;
            if (n < 127) {
              if (n < 64) break;
              cp = gb18030[(b - 129) * 190 + n - 64];
            } else {
              if (n === 255 || n === 127) break;
              cp = gb18030[(b - 129) * 190 + n - 65];
            }
            if (!cp) break;
            o16[oi++] = cp;
            i += 2;
          }
        }
      }
      while (i < end || pushback.length > 0) {
        const b = pushback.length > 0 ? pushback.pop() : arr[i++];
        if (g1) {
          if (g2) {
            if (g3) {
              if (b <= 57 && b >= 48) {
                const p = index(
                  (g1 - 129) * 12600 + (g2 - 48) * 1260 + (g3 - 129) * 10 + b - 48
                );
                g1 = g2 = g3 = 0;
                if (p === void 0) {
                  o16[oi++] = err();
                } else if (p <= 65535) {
                  o16[oi++] = p;
                } else {
                  const d = p - 65536;
                  o16[oi++] = 55296 | d >> 10;
                  o16[oi++] = 56320 | d & 1023;
                }
              } else {
                pushback.push(b, g3, g2);
                g1 = g2 = g3 = 0;
                o16[oi++] = err();
              }
            } else if (b >= 129 && b <= 254) {
              g3 = b;
            } else {
              pushback.push(b, g2);
              g1 = g2 = 0;
              o16[oi++] = err();
            }
          } else if (b <= 57 && b >= 48) {
            g2 = b;
          } else {
            let cp;
            if (b >= 64 && b <= 254 && b !== 127) {
              cp = gb18030[(g1 - 129) * 190 + b - (b < 127 ? 64 : 65)];
            }
            g1 = 0;
            if (cp) {
              o16[oi++] = cp;
            } else {
              o16[oi++] = err();
              if (b < 128) o16[oi++] = b;
            }
          }
        } else if (b < 128) {
          o16[oi++] = b;
        } else if (b === 128) {
          o16[oi++] = 8364;
        } else if (b === 255) {
          o16[oi++] = err();
        } else {
          g1 = b;
        }
      }
      if (g1 && !stream) {
        g1 = g2 = g3 = 0;
        o16[oi++] = err();
      }
      return decodeUCS2(o16, oi);
    };
    return { decode: decode4, isAscii: () => g1 === 0 };
  },
  // https://encoding.spec.whatwg.org/#big5
  big5: (err) => {
    const big5 = getTable("big5");
    let lead = 0;
    let oi = 0;
    let o16;
    const decodeLead = (b) => {
      if (b < 64 || b > 126 && b < 161 || b === 255) {
        lead = 0;
        o16[oi++] = err();
        if (b < 128) o16[oi++] = b;
      } else {
        const p = big5[(lead - 129) * 157 + b - (b < 127 ? 64 : 98)];
        lead = 0;
        if (p > 65536) {
          o16[oi++] = p >> 16;
          o16[oi++] = p & 65535;
        } else if (p) {
          o16[oi++] = p;
        } else {
          o16[oi++] = err();
          if (b < 128) o16[oi++] = b;
        }
      }
    };
    const decode4 = (arr, start, end, stream) => {
      let i = start;
      o16 = new Uint16Array(end - start + (lead ? 1 : 0));
      oi = 0;
      if (!lead) {
        for (const last1 = end - 1; i < last1; ) {
          const l = arr[i];
          if (l < 128) {
            o16[oi++] = l;
            i++;
          } else {
            if (l === 128 || l === 255) break;
            const b = arr[i + 1];
            if (b < 64 || b > 126 && b < 161 || b === 255) break;
            const p = big5[(l - 129) * 157 + b - (b < 127 ? 64 : 98)];
            if (p > 65536) {
              o16[oi++] = p >> 16;
              o16[oi++] = p & 65535;
            } else {
              if (!p) break;
              o16[oi++] = p;
            }
            i += 2;
          }
        }
      }
      if (lead && i < end) decodeLead(arr[i++]);
      while (i < end) {
        const b = arr[i++];
        if (b < 128) {
          o16[oi++] = b;
        } else if (b === 128 || b === 255) {
          o16[oi++] = err();
        } else {
          lead = b;
          if (i < end) decodeLead(arr[i++]);
        }
      }
      if (lead && !stream) {
        lead = 0;
        o16[oi++] = err();
      }
      const res = decodeUCS2(o16, oi);
      o16 = null;
      return res;
    };
    return { decode: decode4, isAscii: () => lead === 0 };
  }
};
var isAsciiSuperset = (enc) => enc !== "iso-2022-jp";
function multibyteDecoder(enc, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (!Object.hasOwn(mappers, enc)) throw new RangeError("Unsupported encoding");
  let mapper;
  const asciiSuperset = isAsciiSuperset(enc);
  let streaming;
  const onErr = loose ? () => 65533 : () => {
    if (!streaming) mapper = null;
    throw new TypeError(E_STRICT2);
  };
  return (arr, stream = false) => {
    let res = "";
    if (asciiSuperset && (!mapper || mapper.isAscii?.())) {
      const prefixLen = asciiPrefix(arr);
      if (prefixLen === arr.length) return decodeAscii(arr);
      res = decodeLatin1(arr, 0, prefixLen);
    }
    streaming = stream;
    if (!mapper) mapper = mappers[enc](onErr);
    return res + mapper.decode(arr, res.length, arr.length, stream);
  };
}
var maps = /* @__PURE__ */ new Map();
var e7 = [[148, 236], [149, 237], [150, 243]];
var e8 = [[30, 89], [38, 97], [43, 102], [44, 103], [50, 109], [67, 126], [84, 144], [100, 160]];
var preencoders = {
  __proto__: null,
  big5: (p) => (p / 157 | 0) + 129 << 8 | (p % 157 < 63 ? 64 : 98) + p % 157,
  shift_jis: (p) => {
    const l = p / 188 | 0;
    const t = p % 188;
    return l + (l < 31 ? 129 : 193) << 8 | (t < 63 ? 64 : 65) + t;
  },
  "iso-2022-jp": (p) => (p / 94 | 0) + 33 << 8 | p % 94 + 33,
  "euc-jp": (p) => (p / 94 | 0) + 161 << 8 | p % 94 + 161,
  "euc-kr": (p) => (p / 190 | 0) + 129 << 8 | p % 190 + 65,
  gb18030: (p) => (p / 190 | 0) + 129 << 8 | (p % 190 < 63 ? 64 : 65) + p % 190
};
preencoders.gbk = preencoders.gb18030;
function getMap(id, size, ascii) {
  const cached = maps.get(id);
  if (cached) return cached;
  let tname = id;
  const sjis = id === "shift_jis";
  const iso2022jp = id === "iso-2022-jp";
  if (iso2022jp) tname = "jis0208";
  if (id === "gbk") tname = "gb18030";
  if (id === "euc-jp" || sjis) tname = "jis0208";
  const table = getTable(tname);
  const map = new Uint16Array(size);
  const enc = preencoders[id] || ((p) => p + 1);
  for (let i = 0; i < table.length; i++) {
    const c = table[i];
    if (!c) continue;
    if (id === "big5") {
      if (i < 5024) continue;
      if (map[c] && c !== 9552 && c !== 9566 && c !== 9569 && c !== 9578 && c !== 21313 && c !== 21317) {
        continue;
      }
    } else {
      if (sjis && i >= 8272 && i <= 8835) continue;
      if (map[c]) continue;
    }
    if (c > 65535) {
      const s = String.fromCharCode(c >> 16, c & 65535);
      map[s.codePointAt(0)] = enc(i);
    } else {
      map[c] = enc(i);
    }
  }
  if (ascii) for (let i = 0; i < 128; i++) map[i] = i;
  if (sjis || id === "euc-jp") {
    if (sjis) map[128] = 128;
    const d = sjis ? 65216 : 28864;
    for (let i = 65377; i <= 65439; i++) map[i] = i - d;
    map[8722] = map[65293];
    map[165] = 92;
    map[8254] = 126;
  } else if (tname === "gb18030") {
    if (id === "gbk") map[8364] = 128;
    for (let i = 59277; i <= 59283; i++) map[i] = i - 16564;
    for (const [a, b] of e7) map[59136 | a] = 42496 | b;
    for (const [a, b] of e8) map[59392 | a] = 65024 | b;
  }
  maps.set(id, map);
  return map;
}
var NON_LATIN = /[^\x00-\xFF]/;
var gb18030r;
var katakana;
function multibyteEncoder(enc, onError) {
  if (!Object.hasOwn(mappers, enc)) throw new RangeError("Unsupported encoding");
  const size = enc === "big5" ? 194727 : 65536;
  const iso2022jp = enc === "iso-2022-jp";
  const gb18030 = enc === "gb18030";
  const ascii = isAsciiSuperset(enc);
  const width = iso2022jp ? 5 : gb18030 ? 4 : 2;
  const tailsize = iso2022jp ? 3 : 0;
  const map = getMap(enc, size, ascii);
  if (gb18030 && !gb18030r) gb18030r = getTable("gb18030-ranges");
  if (iso2022jp && !katakana) katakana = getTable("iso-2022-jp-katakana");
  return (str) => {
    if (typeof str !== "string") throw new TypeError(E_STRING);
    if (ascii && nativeEncoder && !NON_LATIN.test(str)) {
      const u82 = nativeEncoder.encode(str);
      if (u82.length === str.length) return u82;
    }
    const length = str.length;
    const u8 = new Uint8Array(length * width + tailsize);
    let i = 0;
    if (ascii) {
      while (i < length) {
        const x = str.charCodeAt(i);
        if (x >= 128) break;
        u8[i++] = x;
      }
    }
    const err = (code) => {
      if (onError) return onError(code, u8, i);
      throw new TypeError(E_STRICT2);
    };
    if (!map || map.length < size) throw new Error("Unreachable");
    if (iso2022jp) {
      let state = 0;
      const restore = () => {
        state = 0;
        u8[i++] = 27;
        u8[i++] = 40;
        u8[i++] = 66;
      };
      for (let j = 0; j < length; j++) {
        let x = str.charCodeAt(j);
        if (x >= 55296 && x < 57344) {
          if (state === 2) restore();
          if (x >= 56320 || j + 1 === length) {
            i += err(x);
          } else {
            const x1 = str.charCodeAt(j + 1);
            if (x1 < 56320 || x1 >= 57344) {
              i += err(x);
            } else {
              j++;
              i += err(65536 + (x1 & 1023 | (x & 1023) << 10));
            }
          }
        } else if (x < 128) {
          if (state === 2 || state === 1 && (x === 92 || x === 126)) restore();
          if (x === 14 || x === 15 || x === 27) {
            i += err(65533);
          } else {
            u8[i++] = x;
          }
        } else if (x === 165 || x === 8254) {
          if (state !== 1) {
            state = 1;
            u8[i++] = 27;
            u8[i++] = 40;
            u8[i++] = 74;
          }
          u8[i++] = x === 165 ? 92 : 126;
        } else {
          if (x === 8722) x = 65293;
          if (x >= 65377 && x <= 65439) x = katakana[x - 65377];
          const e = map[x];
          if (e) {
            if (state !== 2) {
              state = 2;
              u8[i++] = 27;
              u8[i++] = 36;
              u8[i++] = 66;
            }
            u8[i++] = e >> 8;
            u8[i++] = e & 255;
          } else {
            if (state === 2) restore();
            i += err(x);
          }
        }
      }
      if (state) restore();
    } else if (gb18030) {
      const encode = (cp) => {
        let a = 0, b = 0;
        for (const [c, d] of gb18030r) {
          if (d > cp) break;
          a = c;
          b = d;
        }
        let rp = cp === 59335 ? 7457 : a + cp - b;
        u8[i++] = 129 + (rp / 12600 | 0);
        rp %= 12600;
        u8[i++] = 48 + (rp / 1260 | 0);
        rp %= 1260;
        u8[i++] = 129 + (rp / 10 | 0);
        u8[i++] = 48 + rp % 10;
      };
      for (let j = i; j < length; j++) {
        const x = str.charCodeAt(j);
        if (x >= 55296 && x < 57344) {
          if (x >= 56320 || j + 1 === length) {
            i += err(x);
          } else {
            const x1 = str.charCodeAt(j + 1);
            if (x1 < 56320 || x1 >= 57344) {
              i += err(x);
            } else {
              j++;
              encode(65536 + (x1 & 1023 | (x & 1023) << 10));
            }
          }
        } else {
          const e = map[x];
          if (e & 65280) {
            u8[i++] = e >> 8;
            u8[i++] = e & 255;
          } else if (e || x === 0) {
            u8[i++] = e;
          } else if (x === 58853) {
            i += err(x);
          } else {
            encode(x);
          }
        }
      }
    } else {
      const long = enc === "big5" ? (x) => {
        const e = map[x];
        if (e & 65280) {
          u8[i++] = e >> 8;
          u8[i++] = e & 255;
        } else if (e || x === 0) {
          u8[i++] = e;
        } else {
          i += err(x);
        }
      } : (x) => {
        i += err(x);
      };
      for (let j = i; j < length; j++) {
        const x = str.charCodeAt(j);
        if (x >= 55296 && x < 57344) {
          if (x >= 56320 || j + 1 === length) {
            i += err(x);
          } else {
            const x1 = str.charCodeAt(j + 1);
            if (x1 < 56320 || x1 >= 57344) {
              i += err(x);
            } else {
              j++;
              long(65536 + (x1 & 1023 | (x & 1023) << 10));
            }
          }
        } else {
          const e = map[x];
          if (e & 65280) {
            u8[i++] = e >> 8;
            u8[i++] = e & 255;
          } else if (e || x === 0) {
            u8[i++] = e;
          } else {
            i += err(x);
          }
        }
      }
    }
    return i === u8.length ? u8 : u8.slice(0, i);
  };
}

// node_modules/@exodus/bytes/multi-byte.node.js
import { isAscii } from "node:buffer";
function createMultibyteDecoder(encoding, loose = false) {
  const jsDecoder = multibyteDecoder(encoding, loose);
  let streaming = false;
  const asciiSuperset = isAsciiSuperset(encoding);
  return (arr, stream = false) => {
    assertU8(arr);
    if (!streaming) {
      if (arr.byteLength === 0) return "";
      if (asciiSuperset && isAscii(arr)) {
        if (isDeno) return toBuf(arr).toString();
        return toBuf(arr).latin1Slice(0, arr.byteLength);
      }
    }
    streaming = stream;
    return jsDecoder(arr, stream);
  };
}

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT3 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii as isAscii2 } from "node:buffer";
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii2(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT3);
  return str;
}
var utf8toString = (arr) => decode2(arr, false);
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii3 } from "node:buffer";

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps2 = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps2[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps2[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps2;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT4 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers2 = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers2.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers2.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT4);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if (isAscii3(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii3(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT4);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk;
  const cl = chunk.length;
  if (u.length < 3) {
    const a = new Uint8Array(cl + u.length);
    a.set(chunk);
    a.set(u, cl);
    return a;
  }
  const t = new Uint8Array(cl + 3);
  t.set(chunk);
  t.set(u.subarray(0, 3), cl);
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc);
    if (unfinished <= i) {
      const add = i - unfinished;
      return add > 0 ? t.subarray(0, cl + add) : chunk;
    }
  }
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var E_OPTIONS = 'The "options" argument must be of type object';
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder2;
var multibyteEncoder2;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function setMultibyte(createDecoder, createEncoder) {
  createMultibyteDecoder2 = createDecoder;
  multibyteEncoder2 = createEncoder;
}
var define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false });
function unicodeDecoder(encoding, loose) {
  if (encoding === "utf-8") return loose ? utf8toStringLoose : utf8toString;
  const form = encoding === "utf-16le" ? "uint8-le" : "uint8-be";
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form);
}
var TextDecoder2 = class {
  #decode;
  #unicode;
  #multibyte;
  #chunk;
  #canBOM;
  constructor(encoding = "utf-8", options = {}) {
    if (typeof options !== "object") throw new TypeError(E_OPTIONS);
    const enc = normalizeEncoding(encoding);
    if (!enc || enc === "replacement") throw new RangeError(E_ENCODING);
    define(this, "encoding", enc);
    define(this, "fatal", !!options.fatal);
    define(this, "ignoreBOM", !!options.ignoreBOM);
    this.#unicode = enc === "utf-8" || enc === "utf-16le" || enc === "utf-16be";
    this.#multibyte = !this.#unicode && isMultibyte(enc);
    this.#canBOM = this.#unicode && !this.ignoreBOM;
  }
  get [Symbol.toStringTag]() {
    return "TextDecoder";
  }
  decode(input, options = {}) {
    if (typeof options !== "object") throw new TypeError(E_OPTIONS);
    const stream = !!options.stream;
    let u = input === void 0 ? new Uint8Array() : fromSource(input);
    const empty = u.length === 0;
    if (empty && stream) return "";
    if (this.#unicode) {
      let prefix;
      if (this.#chunk) {
        const merged = mergePrefix(u, this.#chunk, this.encoding);
        if (u.length < 3) {
          u = merged;
        } else {
          prefix = merged;
          const add = prefix.length - this.#chunk.length;
          if (add > 0) u = u.subarray(add);
        }
        this.#chunk = null;
      } else if (empty) {
        this.#canBOM = !this.ignoreBOM;
        return "";
      }
      let suffix = "";
      if (stream || !this.fatal && this.encoding !== "utf-8") {
        const trail = unfinishedBytes(u, u.byteLength, this.encoding);
        if (trail > 0) {
          if (stream) {
            this.#chunk = Uint8Array.from(u.subarray(-trail));
          } else {
            suffix = replacementChar;
          }
          u = u.subarray(0, -trail);
        }
      }
      let seenBOM = false;
      if (this.#canBOM) {
        const bom = this.#findBom(prefix ?? u);
        if (bom) {
          seenBOM = true;
          if (prefix) {
            prefix = prefix.subarray(bom);
          } else {
            u = u.subarray(bom);
          }
        }
      } else if (!stream && !this.ignoreBOM) {
        this.#canBOM = true;
      }
      if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal);
      try {
        const res = (prefix ? this.#decode(prefix) : "") + this.#decode(u) + suffix;
        if (stream && (seenBOM || res.length > 0)) this.#canBOM = false;
        return res;
      } catch (err) {
        this.#chunk = null;
        throw err;
      }
    } else if (this.#multibyte) {
      if (!createMultibyteDecoder2) throw new Error(E_MULTI);
      if (!this.#decode) this.#decode = createMultibyteDecoder2(this.encoding, !this.fatal);
      return this.#decode(u, stream);
    } else {
      if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal);
      return this.#decode(u);
    }
  }
  #findBom(u) {
    switch (this.encoding) {
      case "utf-8":
        return u.byteLength >= 3 && u[0] === 239 && u[1] === 187 && u[2] === 191 ? 3 : 0;
      case "utf-16le":
        return u.byteLength >= 2 && u[0] === 255 && u[1] === 254 ? 2 : 0;
      case "utf-16be":
        return u.byteLength >= 2 && u[0] === 254 && u[1] === 255 ? 2 : 0;
    }
    throw new Error("Unreachable");
  }
};

// node_modules/@exodus/bytes/encoding.js
setMultibyte(createMultibyteDecoder, multibyteEncoder);

// web/api/encodings.ts
init_problem();
function textIn(encoding, bytes) {
  const decoder = new TextDecoder2(encoding, { fatal: true });
  try {
    const text2 = decoder.decode(bytes);
    return text2.includes("\0") ? void 0 : text2;
  } catch {
    return void 0;
  }
}
function wrongEncoding({ name, bytes }, encoding) {
  const text2 = new TextDecoder2(encoding).decode(bytes);
  const at = text2.search(/[\0\uFFFD]/);
  const line = text2.slice(0, at).split(/\r\r\n|\r\n?|\n/).length;
  const cause = `this is not text in the encoding ${encoding.toUpperCase()}`;
  const problem = { code: "wrong-encoding", file: name, line, column: 0, cause };
  if (getBOMEncoding(bytes)) {
    return new ParlourError({ ...problem, cause: `${cause}, which its byte order mark names` });
  }
  return new ParlourError({
    ...problem,
    cause: bytes.includes(0) ? `${cause}: it has NULs, as UTF-16 and binary files do` : cause,
    remedy: bytes.includes(0) ? "name its encoding, as in `encoding utf-16` or `encoding utf-16be`" : "name its encoding, as in `encoding windows-1252` or `encoding windows-1251`"
  });
}
function decode3(file) {
  const label = getBOMEncoding(file.bytes) ?? file.encoding ?? "utf-8";
  const encoding = normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    const cause = `${JSON.stringify(label)} is not an encoding that can be read; try one such as utf-8, utf-16, windows-1251 or iso-8859-7`;
    throw refusal("unknown-encoding", file.name, cause);
  }
  const text2 = textIn(encoding, file.bytes);
  if (text2 === void 0) throw wrongEncoding(file, encoding);
  return text2;
}

// web/worker/node-host.ts
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

// web/worker/host.ts
var THREAD_EXPORTS = "thread";

// web/worker/node-host.ts
var RUN_ON_PORT = `;{
  const { parentPort } = require("node:worker_threads");
  ${THREAD_EXPORTS}.run({
    post: (message, handedOver) => parentPort.postMessage(message, handedOver),
    listen: (hear) => parentPort.on("message", hear),
  });
}`;
function nodeHost(files) {
  return {
    module: new WebAssembly.Module(readFileSync(files.wasm)),
    cores: availableParallelism(),
    spawn(script) {
      const worker = new Worker(script ? script + RUN_ON_PORT : files.worker, {
        eval: Boolean(script),
        execArgv: []
      });
      return {
        post: (message, handedOver) => worker.postMessage(message, handedOver),
        listen: (onMessage) => worker.on("message", onMessage),
        onCrash: (report) => worker.on("error", report),
        terminate: () => void worker.terminate()
      };
    }
  };
}

// web/worker/remote.ts
init_problem();

// web/worker/messages.ts
function parcelsIn(values) {
  return values.flatMap((value) => value?.parcels ?? []).map(({ buffer }) => buffer);
}

// web/worker/remote.ts
var Remote = class {
  thread;
  pending = /* @__PURE__ */ new Map();
  lastId = 0;
  ending;
  constructor(host, name, ...args) {
    this.thread = host.spawn();
    this.thread.listen((message) => this.settle(message));
    this.thread.onCrash((error) => this.close(error));
    this.thread.post({ id: 0, open: name, module: host.module, args }, []);
  }
  /** Does one piece of work, and closes. An abort rejects at once, with the signal's reason. */
  async useOnce(signal2, work) {
    const stop = () => this.close(signal2?.reason);
    signal2?.addEventListener("abort", stop);
    try {
      signal2?.throwIfAborted();
      return await work(this);
    } finally {
      signal2?.removeEventListener("abort", stop);
      this.close();
    }
  }
  get closed() {
    return this.ending !== void 0;
  }
  call(method, ...args) {
    if (this.ending) return Promise.reject(this.ending.reason);
    const id = ++this.lastId;
    return new Promise((resolve4, reject) => {
      this.pending.set(id, { resolve: resolve4, reject });
      this.thread.post({ id, method, args }, parcelsIn(args));
    });
  }
  /** Ends the worker at once, even in mid-call, and frees its memory. */
  close(reason = new Error("The worker was closed")) {
    if (this.ending) return;
    this.ending = { reason };
    this.thread.terminate();
    for (const call of this.pending.values()) call.reject(reason);
    this.pending.clear();
  }
  settle(response) {
    const call = this.pending.get(response.id);
    if (!call) return;
    this.pending.delete(response.id);
    if ("problem" in response) call.reject(new ParlourError(response.problem));
    else if ("fault" in response) call.reject(new Error(response.fault));
    else call.resolve(response.value);
  }
};

// web/cli/files.ts
import {
  constants,
  createReadStream,
  fstatSync,
  lstatSync,
  statSync
} from "node:fs";
import {
  access,
  chmod,
  open,
  readFile,
  readlink,
  realpath,
  rename,
  rm
} from "node:fs/promises";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { addAbortSignal } from "node:stream";
import { text } from "node:stream/consumers";
init_problem();

// web/cli/failure.ts
init_problem();
var EXIT = {
  done: 0,
  unsolved: 1,
  badInput: 2,
  exhausted: 3,
  fault: 70,
  interrupted: 130
};
var EXHAUSTED_CODES = ["out-of-memory", "out-of-time", "too-many-occurrences", "too-much-work"];
var SYSTEM_REASONS = {
  EACCES: "permission is denied",
  EADDRINUSE: "it is in use",
  EBUSY: "another program is using it",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  EISDIR: "it is a folder",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "there is no such folder",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only"
};
var FLAGS = { seconds: "time", memoryMiB: "memory", places: "place" };
function withFlags(problem) {
  return inDialect(problem, (setting, value) => {
    const flag = FLAGS[setting] ?? setting.replace(/[A-Z]/g, "-$&").toLowerCase();
    return value && value !== "true" ? `--${flag} ${value}` : `--${flag}`;
  });
}
function exitStatusOf({ code }) {
  if (code.startsWith("unsolvable-") || code === "words-do-not-fit") return EXIT.unsolved;
  return EXHAUSTED_CODES.includes(code) ? EXIT.exhausted : EXIT.badInput;
}
function systemCodeOf(error) {
  return error?.code ?? "";
}
function explained(error, file, action) {
  if (!(error instanceof Error && "syscall" in error)) return error;
  const reason = SYSTEM_REASONS[systemCodeOf(error)] ?? error.message;
  return refusal("system", file, `cannot be ${action}: ${reason}`);
}

// web/cli/interruption.ts
var PATIENCE_MILLISECONDS = 5e3;
var BRIEF_PATIENCE_MILLISECONDS = 100;
function die() {
  process.removeAllListeners("SIGINT");
  process.kill(process.pid, "SIGINT");
}
function listenForInterruption() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      controller.abort();
      setTimeout(die, PATIENCE_MILLISECONDS);
    });
  }
  return controller.signal;
}
async function impatiently(signal2, work) {
  signal2.throwIfAborted();
  const insist = () => setTimeout(die, BRIEF_PATIENCE_MILLISECONDS);
  signal2.addEventListener("abort", insist);
  try {
    return await work();
  } finally {
    signal2.removeEventListener("abort", insist);
  }
}

// web/cli/terminal.ts
init_problem();
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var CLEAR_LINE = "\r\x1B[K";
var REDRAW_MILLISECONDS = 100;
var PIECE_LENGTH = 2 ** 16;
var STEERING_CHARACTERS = /[\p{Cc}\p{Bidi_Control}]/gu;
var STDIN = 0;
var STDOUT = 1;
var lastProgressAt = 0;
var isProgressShown = false;
function isCapableTerminal(stream) {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}
function painterFor(stream) {
  if (!isCapableTerminal(stream) || process.env.NO_COLOR) return (_, text2) => text2;
  return (style, text2) => `\x1B[${STYLES[style]}m${text2}\x1B[0m`;
}
function harmless(text2) {
  return text2.replaceAll("	", " ").replace(STEERING_CHARACTERS, "\uFFFD");
}
function jsonLine(value) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(STEERING_CHARACTERS, escaped)}
`;
}
function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(number, noun) {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}
function showProgress(text2) {
  const now = performance.now();
  if (!isCapableTerminal(process.stderr) || now - lastProgressAt < REDRAW_MILLISECONDS) return;
  lastProgressAt = now;
  isProgressShown = true;
  process.stderr.write(CLEAR_LINE + text2.slice(0, (process.stderr.columns || 80) - 1));
}
function clearProgress() {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}
function say(label, style, text2) {
  clearProgress();
  process.stderr.write(`${painterFor(process.stderr)(style, `${label}:`)} ${harmless(text2)}
`);
}
function showError(text2) {
  say("error", "red", text2);
}
function showProblem(problem) {
  showError(describeProblem(withFlags(problem)));
}
function showWarnings(warnings) {
  for (const warning of warnings) say("warning", "yellow", describeProblem(withFlags(warning)));
}
function showNotice(text2) {
  say("note", "bold", text2);
}
function showAside(text2) {
  if (!process.stderr.isTTY) return;
  clearProgress();
  process.stderr.write(`${painterFor(process.stderr)("dim", harmless(text2))}
`);
}
function printNow(output) {
  clearProgress();
  if (process.stdout instanceof Socket) return process.stdout.write(output);
  try {
    writeFileSync(STDOUT, output);
    return true;
  } catch (error) {
    throw explained(error, "standard output", "written");
  }
}
async function print(output, signal2) {
  if (!printNow(output)) await once(process.stdout, "drain", { signal: signal2 });
}
async function printLines(lines, signal2) {
  let piece = "";
  for (const line of lines) {
    piece += `${line}
`;
    if (piece.length < PIECE_LENGTH) continue;
    await print(piece, signal2);
    await setImmediate(void 0, { signal: signal2 });
    piece = "";
  }
  await print(piece, signal2);
}

// web/cli/files.ts
var STANDARD_STREAM = "-";
var MIB = 2 ** 20;
var END_KEY = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
function statusOf(path, standardStream) {
  if (path === STANDARD_STREAM) return fstatSync(standardStream, { bigint: true });
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}
function isSameFile(left, right) {
  return left.ino !== 0n && left.dev === right?.dev && left.ino === right.ino;
}
async function readInput(path, signal2, advice = "") {
  const isStandard = path === STANDARD_STREAM;
  const name = isStandard ? "standard input" : path;
  const checkSize = (bytes) => {
    if (bytes <= MAX_FILE_BYTES) return;
    const cause = `the file is larger than the limit of ${MAX_FILE_BYTES / MIB} MiB`;
    throw refusal("too-large", name, cause);
  };
  try {
    const status = statusOf(path, STDIN);
    if (!status) throw refusal("system", name, `there is no such file${advice && `; ${advice}`}`);
    checkSize(Number(status.size));
    if (!isStandard && status.isFile()) return { name, bytes: await readFile(path, { signal: signal2 }) };
    if (isStandard && process.stdin.isTTY) showAside(`Reading from the keyboard, until ${END_KEY}`);
    const stream = isStandard ? process.stdin : createReadStream(path);
    const chunks = [];
    let length = 0;
    await impatiently(signal2, async () => {
      for await (const chunk of addAbortSignal(signal2, stream)) {
        length += chunk.length;
        checkSize(length);
        chunks.push(chunk);
      }
    });
    return { name, bytes: Buffer.concat(chunks) };
  } catch (error) {
    throw explained(error, name, "read");
  }
}
async function startOfFile(path) {
  try {
    if (!statusOf(path, STDIN)?.isFile()) return "";
    return await text(createReadStream(path, { end: 63 }));
  } catch (error) {
    throw explained(error, path, "read");
  }
}
function isStandardOutput(path, status) {
  if (path === STANDARD_STREAM) return true;
  return status !== void 0 && isSameFile(status, statusOf(STANDARD_STREAM, STDOUT));
}
async function destinationOf(path) {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = await readlink(path);
  return destinationOf(isAbsolute(target) ? target : dirname(path) + sep + target);
}
async function checkFolderOf(path) {
  const folder = dirname(await destinationOf(path));
  await access(folder, constants.W_OK).catch((error) => {
    throw explained(error, `the folder ${resolve(folder)}`, `used for ${basename(path)}`);
  });
}
async function checkOutput(path, inputs) {
  try {
    const output = statusOf(path, STDOUT);
    if (output?.isFile() && inputs.some((input) => isSameFile(output, statusOf(input, STDIN)))) {
      throw refusal("output-is-input", path, "this is an input, so it will not be overwritten");
    }
    if (isStandardOutput(path, output)) return;
    if (output?.isDirectory()) throw refusal("system", path, "cannot be written: it is a folder");
    if (output) await access(path, constants.W_OK);
    if (!output || output.isFile()) await checkFolderOf(path);
  } catch (error) {
    throw explained(error, path, "written");
  }
}
async function fill(file, chunks, signal2) {
  try {
    for await (const chunk of chunks) {
      signal2.throwIfAborted();
      await file.writeFile(chunk);
    }
    if ((await file.stat()).isFile()) await file.sync();
  } finally {
    await file.close();
  }
}
async function replaceFile(path, chunks, signal2, mode) {
  const folder = await realpath(dirname(path));
  const draft = join(folder, `.parlour-${Math.random().toString(36).slice(2)}.tmp`);
  const file = await open(draft, "wx", mode);
  try {
    await fill(file, chunks, signal2);
    if (mode !== void 0) await chmod(draft, mode).catch(() => {
    });
    signal2.throwIfAborted();
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
async function writeOutput(path, chunks, signal2) {
  try {
    const old = statusOf(path, STDOUT);
    if (isStandardOutput(path, old)) {
      for await (const chunk of chunks) {
        signal2.throwIfAborted();
        await print(chunk, signal2);
      }
    } else if (!old || old.isFile()) {
      await replaceFile(await destinationOf(path), chunks, signal2, old && Number(old.mode) & 511);
    } else {
      await impatiently(signal2, async () => fill(await open(path, "w"), chunks, signal2));
    }
  } catch (error) {
    if (systemCodeOf(error) === "EPERM" && error.syscall === "rename") {
      const cause = "cannot be replaced: another program has it open, or it is not yours to change";
      throw refusal("system", path, cause);
    }
    throw explained(error, path, "written");
  }
}

// web/cli/installation.ts
import { fileURLToPath } from "node:url";
var beside = (name) => fileURLToPath(new URL(name, import.meta.url));
var HOST_FILES = { wasm: beside("parlour.wasm"), worker: beside("worker.js") };
var WORD_LISTS = { short: beside("words-short.txt"), full: beside("words-full.txt") };
var SITE_FOLDER = beside("..");

// web/cli/deck-options.ts
var DECK_FORMS = 'Cards are letters (CAcaDBdb), numbers ("3 1 2", 1-52) or playing cards ("AS 10H 4C", AS-KS, joker), top first. A deck may also be new-deck, tamariz-start, mnemonica, aronson, si-stebbins or eight-kings.';
function filled(text2) {
  if (text2 === "") throw new InvalidArgumentError("It must not be empty.");
  return text2;
}
function withGoalOptions(command) {
  return command.option("--target <deck>", "the order to reach; ? leaves a place open", filled).option(
    "--place <cards=places>",
    'take cards to places, counted from 1 at the top, or to a hand such as "hand 4 of 4", in any order; may be repeated',
    (text2, earlier = []) => [...earlier, text2]
  ).option(
    "--using <moves>",
    "the moves allowed: any of CSFIO, and A to cut anywhere (default: CSF)",
    filled
  ).option("--first <moves>", "moves of your own that the answer starts with", filled);
}
function puzzleOf(deck, { target, place, using, first }) {
  const labels2 = { target: "--target", places: "--place", using: "--using", first: "--first" };
  return { deck, target, places: place, using, first, labels: labels2 };
}
function demandOneStream(command, ...texts) {
  if (texts.filter((text2) => text2 === STANDARD_STREAM).length > 1) {
    command.error("error: only one argument can come from standard input");
  }
}
async function textOf(argument, signal2, encoding) {
  if (argument !== STANDARD_STREAM) return argument;
  return decode3({ ...await readInput(argument, signal2), encoding });
}
function withDeckTools(signal2, work) {
  return new Remote(nodeHost(HOST_FILES), "deckTools").useOnce(signal2, work);
}

// web/api/deck-applied.ts
var handsOf = ({ hands }) => hands.length > 0 ? { hands } : {};
function appliedMoves(play) {
  const { deck, moves, count, result, cycles, order, faros, stack, steps } = play;
  const made = steps.flatMap(
    ({ move, deck: after }) => move ? { move: move.text, name: move.name, result: after } : []
  );
  return {
    ...{ deck, moves, count, result, cycles, order, faros, stack },
    ...handsOf(play),
    ...steps.length > 0 && { steps: made }
  };
}
function nearnessOf({ inPlace, misplaced }) {
  return { inPlace, misplaced: misplaced.map((place) => place + 1) };
}

// web/api/deck-puzzle.ts
function putPuzzle(engine, puzzle) {
  const { exports, session } = engine;
  const { deck, target, places: places2 = [], deal = [], using, first, labels: labels2 = {} } = puzzle;
  const { hands = deal.length } = puzzle;
  const typed = exports.deck_puzzle_open(session, engine.putText(deck, labels2.deck));
  engine.check(typed);
  const read2 = (reader, text2, label = "") => engine.check(reader(session, typed, engine.putText(text2, label)));
  if (target || places2.length > 0 || deal.some(Boolean)) exports.deck_puzzle_clear_goal(typed);
  if (target) read2(exports.deck_puzzle_add_target, target, labels2.target);
  for (const placing of places2) read2(exports.deck_puzzle_add_placing, placing, labels2.places);
  if (using) read2(exports.deck_puzzle_choose_moves, using, labels2.using);
  if (first) read2(exports.deck_puzzle_begin_with, first, labels2.first);
  if (hands) engine.check(exports.deck_puzzle_deal(session, typed, hands));
  for (const [hand, cards] of deal.entries()) {
    const text2 = engine.putText(cards, `${labels2.deal ?? "hand"} ${hand + 1}`);
    engine.check(exports.deck_puzzle_add_hand(session, typed, text2, hand));
  }
  return typed;
}

// web/api/session.ts
init_problem();

// web/api/text.ts
var ACCENT = /[\u0300-\u036F\u0483-\u0489\u0591-\u05C7\u064B-\u065F\u0670]/gu;
var KINDS = [
  ["joiner", /[\p{Dash}‘’ʻʼ]/u],
  ["invisible", new RegExp(`(?=\\p{M})${ACCENT.source}|[\\p{Me}\\p{Cf}\\p{VS}\\u0640]`, "u")],
  ["letter", /[\p{L}\p{M}]/u],
  ["digit", new RegExp("\\p{Nd}", "u")],
  ["space", new RegExp("\\p{Zs}", "u")],
  ["separator", /[\p{White_Space}、،]/u],
  ["quote", new RegExp("\\p{Quotation_Mark}", "u")],
  ["bar", /[─-╿¦]/u]
];
var FORMS = "\u05DA\u05DD\u05DF\u05E3\u05E5\u3041\u3043\u3045\u3047\u3049\u3063\u3083\u3085\u3087\u308E\u3095\u3096";
var USUAL = "\u05DB\u05DE\u05E0\u05E4\u05E6\u3042\u3044\u3046\u3048\u304A\u3064\u3084\u3086\u3088\u308F\u304B\u3051";
var segmenter = new Intl.Segmenter();
var isOneLetter = (text2) => [...segmenter.segment(text2)].length === 1;
function bondOf(character) {
  const [consonant, link] = "\u0915\u094D";
  if (!isOneLetter(`${consonant}${character}`)) {
    return isOneLetter(`${consonant}${link}${character}`) ? "consonant" : "none";
  }
  return isOneLetter(`${consonant}${character}${consonant}`) ? "link" : "mark";
}
var single = (...forms) => forms.find((form) => [...form].length === 1) ?? "";
function usualForm(letter) {
  const kana = letter.replace(/[ァ-ヶヽヾ]/u, (k) => String.fromCharCode(k.charCodeAt(0) - 96));
  return USUAL[FORMS.indexOf(kana)] ?? kana;
}
function normalised(text2) {
  const whole = (parted) => parted < "\u0E80" ? "\u0E33" : "\u0EB3";
  return text2.normalize("NFKC").replace(/\u0E4D\u0E32|\u0ECD\u0EB2/g, whole);
}
function factsOf(character) {
  const small = character.toLowerCase();
  const capital = single(small.toUpperCase(), small, character);
  const bare = single(capital.normalize("NFD").replace(ACCENT, "").toUpperCase(), capital);
  return {
    kind: KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? "other",
    bond: bondOf(character),
    capital,
    plain: usualForm(bare),
    // ß is the only form that most texts have, so it tells nothing of their case.
    isSmall: capital !== character && small === character,
    hasAccent: bare !== capital
  };
}

// web/api/session.ts
var MAX_MEMORY_BYTES = 2 ** 31;
var Session = class {
  exports;
  session;
  constructor(module, memoryLimit = MAX_MEMORY_BYTES, imports) {
    this.exports = new WebAssembly.Instance(module, imports).exports;
    this.exports._initialize();
    this.session = this.exports.session_open(Math.min(memoryLimit, MAX_MEMORY_BYTES));
    if (this.session === 0) throw new RangeError("WebAssembly has no memory to start with");
  }
  /** Copies input into the instance. */
  put(input) {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const pointer = this.exports.session_take(this.session, bytes.length);
    this.check(pointer);
    this.view(pointer, bytes.length).set(bytes);
    return [pointer, bytes.length];
  }
  /** Describes the characters of a `Text` that was just opened. See c/wasm/characters.h. */
  describe(text2) {
    this.check(text2);
    const code = (character) => character.codePointAt(0) ?? 0;
    for (const character of this.replyText()) {
      const { kind, bond, capital, plain, isSmall, hasAccent } = factsOf(character);
      this.exports.text_describe(
        text2,
        code(character),
        CharacterKind[kind],
        Bond[bond],
        code(capital),
        code(plain),
        isSmall,
        hasAccent
      );
    }
  }
  /** A window on the instance's memory, valid until the next call into it. */
  view(pointer, length) {
    return new Uint8Array(this.exports.memory.buffer, pointer, length);
  }
  /** Runs `work`, then gives back all the memory that it took. */
  scoped(work) {
    const mark = this.exports.session_mark(this.session);
    try {
      return work();
    } finally {
      this.exports.session_release(this.session, mark);
    }
  }
  /** The last reply, valid until the next call into the instance. */
  reply() {
    const { exports, session } = this;
    return this.view(exports.session_reply_data(session), exports.session_reply_length(session));
  }
  replyText() {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.reply());
  }
  replyJson() {
    return JSON.parse(this.replyText());
  }
  /** Throws the reported error if an export returned false or NULL. */
  check(succeeded) {
    if (succeeded) return;
    const { error } = this.takeReport();
    if (!error) throw new Error("A call failed with no reason");
    throw new ParlourError(error);
  }
  /** Takes the warnings reported so far. This replaces the reply, so read that first. */
  takeWarnings() {
    return this.takeReport().warnings;
  }
  takeReport() {
    this.exports.session_take_report(this.session);
    return this.replyJson();
  }
};

// web/api/engine.ts
var Engine = class extends Session {
  /** Gives the C a `Text`, from a file or from what was typed. */
  putText(input, label = "") {
    const { exports, session } = this;
    const isFile = typeof input !== "string";
    const name = this.put(isFile ? input.name : label);
    const start = this.put(isFile ? input.bytes.subarray(0, SIGNATURE_MAX_BYTES) : "");
    const size = (isFile ? input.bytes : input).length;
    this.check(exports.text_announce(session, ...name, ...start, size));
    const text2 = isFile ? decode3(input) : input;
    const pointer = exports.text_open(session, ...this.put(normalised(text2)));
    this.describe(pointer);
    return pointer;
  }
};

// web/api/deck-tools.ts
init_problem();
var ANY_DEPTH = -1;
var THE_END = 2 ** 31 - 1;
var isExact = ({ form }) => form === "exact";
function goalIn(goal) {
  const { target = "", places: places2 = [], using = "", first = "", firstCount = 0 } = goal;
  return { target, places: places2, using, first, firstCount };
}
var DeckTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  read(file) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.decks_read(engine.session, engine.putText(file), isExact(file)));
      return { records: engine.replyJson(), warnings: engine.takeWarnings() };
    });
  }
  /** `inPlace` is at the start. */
  describe(puzzle) {
    const { exports, session } = this.engine;
    return JSON.parse(this.ask(puzzle, (typed) => exports.deck_describe(session, typed)));
  }
  /** Without `withSteps`, `steps` is left empty. */
  play(puzzle, moves, { withSteps = true } = {}) {
    const { engine } = this;
    const play = (typed) => engine.exports.deck_play(
      engine.session,
      typed,
      engine.putText(moves, puzzle.labels?.moves),
      withSteps
    );
    return JSON.parse(this.ask(puzzle, play));
  }
  /** Changes typed moves as a button does. The rest of the text stays, any slip included. */
  editMoves(puzzle, moves, { at = THE_END, remove = 0, insert = "" }) {
    const { engine } = this;
    return this.ask(
      puzzle,
      (typed) => engine.exports.deck_edit_moves(
        engine.session,
        typed,
        engine.putText(moves),
        at,
        remove,
        engine.putText(insert)
      )
    );
  }
  /** Plain text to practise from. */
  crib(puzzle, moves, { withGoal = true } = {}) {
    const { engine } = this;
    return this.ask(
      puzzle,
      (typed) => engine.exports.deck_crib(
        engine.session,
        typed,
        engine.putText(moves, puzzle.labels?.moves),
        withGoal
      )
    );
  }
  /** Null when the goal can be reached. */
  findObstacle(puzzle) {
    const { exports, session } = this.engine;
    return JSON.parse(this.ask(puzzle, (typed) => exports.deck_obstacle(session, typed)));
  }
  /** Adds what can be done about it to a search's refusal. */
  advise(puzzle, refusal2, memoryMiB) {
    if (refusal2.code.startsWith("unsolvable-"))
      return this.findObstacle(puzzle)?.problem ?? refusal2;
    if (refusal2.code !== "out-of-memory") return refusal2;
    const cause = `${refusal2.cause} within the limit of ${memoryMiB} MiB`;
    return { ...refusal2, cause, remedy: "allow more with `memoryMiB`" };
  }
  /** Why a search that was given `seconds` has no answer. */
  outOfTime(puzzle, seconds2, lowerBound) {
    const { recipe } = this.describe(puzzle);
    const moves = `${lowerBound} ${lowerBound === 1 ? "move" : "moves"}`;
    const cause = `no answer within ${seconds2} s, and none has fewer than ${moves}`;
    const place = { code: "out-of-time", file: "", line: 0, column: 0 };
    if (recipe) return { ...place, cause: `${cause}. ${recipe.description}` };
    return { ...place, cause, remedy: "allow more with `seconds`" };
  }
  /** Of many decks that have been read already, against one goal. */
  survey(decks, goal) {
    return decks.map((deck) => {
      const puzzle = { ...goal, deck };
      try {
        const { start, goalCards, inPlace, ...tidy } = this.describe(puzzle);
        const found = { misfit: null, obstacle: this.findObstacle(puzzle) };
        return { size: start.length, goalCards, inPlace, ...goalIn(tidy), ...found };
      } catch (error) {
        if (!(error instanceof ParlourError)) throw error;
        const size = this.describe({ deck }).start.length;
        const found = { misfit: error.problem, obstacle: null };
        return { size, goalCards: size, inPlace: 0, ...goalIn(goal), ...found };
      }
    });
  }
  judge(decks, answers) {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [engine.putText(decks), isExact(decks), engine.putText(answers)];
      engine.check(engine.exports.deck_judge(engine.session, ...texts));
      return { ...engine.replyJson(), warnings: engine.takeWarnings() };
    });
  }
  namedOrders() {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_named_orders(engine.session));
      return engine.replyJson();
    });
  }
  scramble(size, { moves = ANY_DEPTH, count, seed }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_scramble(engine.session, size, moves, count, seed));
      return engine.replyJson();
    });
  }
  /** Reads the puzzle, and gives the reply of an export that takes it. */
  ask(puzzle, call) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(call(putPuzzle(engine, puzzle)));
      return engine.replyText();
    });
  }
};

// web/cli/deck-run.ts
init_problem();

// web/api/deck-search.ts
var GLANCE_BYTES = 4 * 2 ** 20;
var SearchInstance = class {
  engine;
  dispatcher;
  constructor(module, place, options = {}) {
    const { worker, workers, memoryBytes } = place;
    const { searchBytes = memoryBytes, method = "" } = options;
    this.engine = new Engine(module, memoryBytes);
    const { exports, session } = this.engine;
    const name = this.engine.put(method);
    this.dispatcher = exports.deck_search_open(session, worker, workers, searchBytes, ...name);
    this.engine.check(this.dispatcher);
  }
  brief() {
    this.engine.exports.deck_search_write_brief(this.engine.session, this.dispatcher);
    return this.engine.reply().slice();
  }
  deliver(bytes) {
    this.engine.view(this.engine.exports.deck_search_inbox(this.dispatcher), bytes.length).set(bytes);
  }
};
var DeckScout = class extends SearchInstance {
  constructor(module, memoryBytes, options = {}) {
    super(
      module,
      { worker: 0, workers: 1, memoryBytes },
      { searchBytes: GLANCE_BYTES, ...options }
    );
  }
  methodNames() {
    this.engine.exports.deck_search_method_names(this.engine.session);
    return this.engine.replyJson();
  }
  /** Throws if the deck is mistyped or cannot be solved. A unit of work is about a nanosecond. */
  glance(deck, goal, work = GLANCE_WORK) {
    const { engine } = this;
    const { exports, session } = engine;
    engine.scoped(
      () => exports.deck_search_pose(this.dispatcher, putPuzzle(engine, { ...goal, deck }))
    );
    engine.check(exports.deck_search_glance(session, this.dispatcher, goal.nearest === true, work));
  }
  /** False if the puzzle's search works on one thread only. */
  wantsTeam() {
    return this.engine.exports.deck_search_wants_team(this.dispatcher) !== 0;
  }
  hear(brief) {
    this.deliver(brief);
    this.engine.exports.deck_search_read_brief(this.dispatcher);
  }
  standing() {
    this.engine.exports.deck_search_standing(this.engine.session, this.dispatcher);
    return this.engine.replyJson();
  }
};

// web/worker/deck-solver.ts
var MIB2 = 2 ** 20;
var LEAST_MIB_A_WORKER = 48;
var PROGRESS_SECONDS = 0.2;
var LONGEST_HOLD_MS = 50;
var MAX_SECONDS = 2e6;
var DeckSolver = class {
  host;
  memoryMiB;
  fullTeamSize;
  scout;
  team = [];
  heldMs = 0;
  stopCurrent;
  constructor(host, { memoryMiB = DEFAULT_MEMORY_MIB, workers } = {}) {
    this.host = host;
    this.memoryMiB = memoryMiB;
    const affordable = Math.floor(memoryMiB / LEAST_MIB_A_WORKER);
    this.fullTeamSize = Math.max(1, Math.min(workers ?? host.cores, MAX_WORKERS, affordable));
  }
  /**
   * Gives the best answer found by the time there is a proof, the time is up or the signal aborts.
   * However short the time, an easy deck is solved and an impossible one refused. Solving the last
   * deck again carries on from there. A solve still running is stopped first.
   */
  solve(deck, options) {
    const { signal: signal2 } = options;
    this.stopCurrent?.();
    const run = new Run(deck, options);
    return new Promise((resolve4, reject) => {
      let timer;
      const end = () => {
        run.over = true;
        clearTimeout(timer);
        signal2?.removeEventListener("abort", stop);
      };
      const stop = () => {
        end();
        resolve4(run.progress());
      };
      const search3 = async () => {
        if (this.heldMs > LONGEST_HOLD_MS) await this.letEventsIn();
        if (run.over) return;
        const scout = this.glance(deck, options);
        run.hear(scout.standing());
        if (run.over || run.progress().optimal || run.secondsLeft() === 0) return;
        timer = setTimeout(stop, run.secondsLeft() * 1e3);
        await this.lead(run, scout);
      };
      this.stopCurrent = stop;
      signal2?.addEventListener("abort", stop);
      if (signal2?.aborted) return stop();
      search3().then(stop, (error) => {
        end();
        reject(error);
      });
    });
  }
  /** Stops any solve, and frees the workers and their memory. A later solve starts new ones. */
  close() {
    this.stopCurrent?.();
    for (const worker of this.team) worker.close();
  }
  letEventsIn() {
    this.heldMs = 0;
    return new Promise((resolve4) => setTimeout(resolve4));
  }
  glance(deck, goal) {
    const start = performance.now();
    try {
      this.scout ??= new DeckScout(this.host.module, this.memoryMiB * MIB2);
      this.scout.glance(deck, goal);
      return this.scout;
    } finally {
      this.heldMs += performance.now() - start;
    }
  }
  teamOf(workers) {
    if (this.team.length === workers && !this.team.some(({ closed }) => closed)) return this.team;
    for (const worker of this.team) worker.close();
    const memoryBytes = Math.floor(this.memoryMiB * MIB2 / workers);
    this.team = Array.from(
      { length: workers },
      (_, worker) => new Remote(this.host, "deckSearch", { worker, workers, memoryBytes })
    );
    return this.team;
  }
  /** Passes notes round the team. Every call goes to all workers at once, which keeps them in step. */
  async lead(run, scout) {
    const team = this.teamOf(scout.wantsTeam() ? this.fullTeamSize : 1);
    this.heldMs = 0;
    try {
      const brief = scout.brief();
      await Promise.all(team.map((worker) => worker.call("begin", brief)));
      let reports = [];
      while (!run.over) {
        const secondsLeft = run.secondsLeft();
        const notesFor = (index) => reports.flatMap(({ parcels }) => parcels[index] ?? []);
        reports = await Promise.all(
          team.map(
            (worker, index) => worker.call("step", { parcels: notesFor(index), secondsLeft })
          )
        );
        if (run.over) return;
        for (const report of reports) scout.hear(report.brief);
        run.hear(scout.standing());
        if (reports.every(({ parcels }) => parcels.length === 0)) return;
      }
    } catch (error) {
      for (const worker of team) worker.close(error);
      throw error;
    }
  }
};
var Run = class {
  over = false;
  start = performance.now();
  options;
  latest;
  constructor(deck, options) {
    this.options = options;
    this.latest = {
      deck,
      moves: null,
      count: null,
      answer: null,
      optimal: false,
      lowerBound: 0,
      seconds: 0
    };
  }
  progress() {
    return { ...this.latest, seconds: (performance.now() - this.start) / 1e3 };
  }
  secondsLeft() {
    return Math.max(0, Math.min(this.options.seconds, MAX_SECONDS) - this.progress().seconds);
  }
  hear(standing) {
    const now = { ...this.progress(), ...standing };
    const { answer, lowerBound, seconds: seconds2 } = this.latest;
    const isNews = now.answer !== answer || now.lowerBound !== lowerBound;
    if (!isNews && now.seconds - seconds2 < PROGRESS_SECONDS) return;
    this.latest = now;
    this.options.onProgress?.(now);
  }
};

// web/cli/deck-views.ts
init_problem();
var LEAST_NAME_WIDTH = 7;
function* stepsView({ steps, count, names, notation, wanted }, paint) {
  const nameOf = ({ move }) => move?.name ?? "start";
  const numberWidth = String(count).length;
  const nameWidth = steps.reduce(
    (most, step) => Math.max(most, nameOf(step).length),
    LEAST_NAME_WIDTH
  );
  for (const [number, step] of steps.entries()) {
    const cards = step.cards.map((card, place) => {
      const name = names[card] ?? "";
      return paint && wanted[place]?.includes(card) ? paint("green", name) : name;
    });
    const cells = [
      String(number).padStart(numberWidth),
      nameOf(step).padEnd(nameWidth),
      cards.join(notation === "letters" ? "" : " ")
    ];
    if (paint) cells.push(paint("dim", `${String(step.inPlace).padStart(2)} in place`));
    yield cells.join("  ");
  }
}
function shortfallView({ names, notation, result, misplaced, inPlace }) {
  const gap = notation === "letters" ? "" : " ";
  const cards = result.split(gap).map((card, place) => misplaced.includes(place) ? `[${card}]` : card);
  return `${inPlace} of ${names.length} cards in place, the most possible: ${cards.join(gap)}`;
}
function effectView({ count, cycles, order, faros, stack }) {
  const lines = [
    `moves: ${count}`,
    ...faros === null ? [] : [`in faros: ${faros}`],
    `cycles: ${cycles.map((places2) => `(${places2.join(" ")})`).join(" ")}`,
    `order: ${order}`,
    ...stack ? [`stack: ${stack.description}`] : []
  ];
  return `${lines.join("\n")}
`;
}
function handsView({ hands }) {
  return hands.map((cards, index) => `hand ${index + 1}: ${cards}
`).join("");
}
function conclusionOf({ decks, wrongAnswers, badDecks, faults }) {
  const judged = counted(decks.length - badDecks, "answer");
  const findings = [
    wrongAnswers > 0 && `The entry is wrong: ${grouped(wrongAnswers)} of ${judged}.`,
    wrongAnswers === 0 && faults.length > 0 && "The entry is wrong: it has extra answers.",
    badDecks > 0 && `${counted(badDecks, "deck")} cannot be solved, through no fault of the entry.`
  ];
  return findings.filter(Boolean).join(" ") || "The entry is right.";
}
function judgementView(judgement, paint) {
  const score = (inPlace2, cards2, moves2) => `${grouped(inPlace2)} of ${counted(cards2, "card")} in place, ${counted(moves2, "move")}`;
  const faultLines = (faults, namesFile = false) => faults.map((fault) => {
    const text2 = describeProblem(namesFile ? fault : { ...fault, file: "" });
    return `  ${paint("red", harmless(text2))}`;
  });
  const { decks, inPlace, cards, moves, isRight } = judgement;
  const lines = [
    ...decks.flatMap((verdict) => [
      `Deck ${verdict.number}: ${score(verdict.inPlace, verdict.size, verdict.count)}`,
      ...faultLines(verdict.faults, verdict.isDeckBad)
    ]),
    `Total: ${score(inPlace, cards, moves)}`,
    ...faultLines(judgement.faults),
    paint(isRight ? "green" : "red", conclusionOf(judgement))
  ];
  return `${lines.join("\n")}
`;
}

// web/cli/deck-run.ts
var MISFITS = ["target-size", "other-notation", "not-in-deck", "not-a-place"];
function solverMemory(mebibytes, workers) {
  const nodeNeeds = 88 + 20 * Math.min(workers, MAX_WORKERS);
  return Math.max(mebibytes - nodeNeeds, Math.floor(mebibytes / 4), Math.min(mebibytes, 16));
}
function secondsToLeave(allowed, startUp) {
  return Math.min(allowed / 10, 0.1 + allowed / 100 + startUp);
}
function describeProgress({ count, lowerBound, optimal }) {
  if (count === null) return `no answer yet; at least ${counted(lowerBound, "move")}`;
  const standing = optimal ? "shortest possible" : `best found; at least ${grouped(lowerBound)}`;
  return `${counted(count, "move")}: ${standing}`;
}
function jsonOf({ deck, progress, play, problem }, withNearness = false) {
  return {
    deck,
    moves: progress?.moves ?? null,
    count: progress?.count ?? null,
    optimal: progress?.optimal ?? false,
    lowerBound: progress?.lowerBound ?? null,
    seconds: Number((progress?.seconds ?? 0).toFixed(6)),
    ...play && handsOf(play),
    ...withNearness && play && nearnessOf(play),
    ...problem && {
      error: { code: problem.code, line: problem.line, cause: withFlags(problem).cause }
    }
  };
}
var DeckRun = class {
  host = nodeHost(HOST_FILES);
  tools = new DeckTools(this.host.module);
  solver;
  options;
  signal;
  startUp = performance.now() / 1e3;
  /** When the present deck's time began: for the first, when the process did. */
  clockStart = 0;
  file = "";
  constructor(options, signal2) {
    this.options = options;
    this.signal = signal2;
    const { memory, workers = this.host.cores } = options;
    this.solver = new DeckSolver(this.host, { memoryMiB: solverMemory(memory, workers), workers });
  }
  async solveAll(path) {
    const records = await this.read(path);
    this.checkGoal(records);
    const outcomes = [];
    for (const [index, record] of records.entries()) {
      const label = records.length > 1 ? `Deck ${index + 1} of ${records.length}: ` : "";
      const outcome = await this.solve(record, label);
      outcomes.push(outcome);
      await this.report(outcome, label);
      if (this.signal.aborted) break;
      this.clockStart = performance.now();
    }
    this.solver.close();
    if (this.options.json)
      await print(
        jsonLine({ decks: outcomes.map((outcome) => jsonOf(outcome, this.options.nearest)) })
      );
    const statuses = outcomes.map(({ problem }) => problem ? exitStatusOf(problem) : EXIT.done);
    return Math.max(...statuses);
  }
  async read(path) {
    const { cards } = this.options;
    if (cards !== void 0) {
      const { deck } = this.tools.describe({ deck: cards, labels: { deck: "--cards" } });
      return [{ line: 0, deck, problem: null }];
    }
    const before = performance.now();
    const input = await readInput(path, this.signal, "name a file, or give a deck with --cards");
    const waited = performance.now() - before;
    if (path === STANDARD_STREAM && waited / 1e3 > this.options.time / 2) this.clockStart = waited;
    const { records, warnings } = this.tools.read({ ...input, encoding: this.options.encoding });
    showWarnings(warnings);
    this.file = input.name;
    return records;
  }
  /** A mistyped goal is refused once, and not for every deck. */
  checkGoal(records) {
    const deck = records.find((record) => record.deck)?.deck;
    const [survey] = this.tools.survey(deck ? [deck] : [], puzzleOf("", this.options));
    if (survey?.misfit && !MISFITS.includes(survey.misfit.code))
      throw new ParlourError(survey.misfit);
  }
  async solve({ deck, line, problem }, label) {
    if (problem) return { deck, problem };
    const { options, signal: signal2, file } = this;
    const puzzle = puzzleOf(deck, options);
    const elapsed = () => (performance.now() - this.clockStart) / 1e3;
    const left = options.time - elapsed() - secondsToLeave(options.time, this.startUp);
    const clock = () => `${elapsed().toFixed(0)} of ${options.time} s`;
    try {
      const progress = await this.solver.solve(deck, {
        ...puzzle,
        nearest: options.nearest,
        seconds: Math.max(left, 0),
        signal: signal2,
        onProgress: (now) => showProgress(`${label}${describeProgress(now)} (${clock()})`)
      });
      if (progress.moves !== null) {
        const withSteps = options.steps === true;
        return { deck, progress, play: this.tools.play(puzzle, progress.moves, { withSteps }) };
      }
      return { deck, progress, problem: { ...this.lackOfAnswer(puzzle, progress), file, line } };
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      return {
        deck,
        problem: { ...this.tools.advise(puzzle, error.problem, options.memory), file, line }
      };
    }
  }
  lackOfAnswer(puzzle, { lowerBound }) {
    if (this.signal.aborted) {
      return refusal("interrupted", "", "interrupted before any answer was found").problem;
    }
    return this.tools.outOfTime(puzzle, this.options.time, lowerBound);
  }
  async report({ deck, progress, play, problem }, label) {
    const { options, tools } = this;
    if (problem) showProblem(problem);
    if (options.json) return;
    if (!deck || !progress || !play) {
      if (label) await print("\n");
      return;
    }
    const puzzle = puzzleOf(deck, options);
    if (options.steps)
      await print(`${[...stepsView(play, painterFor(process.stdout))].join("\n")}
`);
    if (options.crib) await print(tools.crib(puzzle, play.moves) + (label && "\n"));
    else await print(`${progress.answer}
${handsView(play)}`);
    if (!play.isSolved) showNotice(label + shortfallView(play));
    if (progress.optimal || play.isContest) showAside(label + describeProgress(progress));
    else showNotice(`${label}${describeProgress(progress)}, as the goal is too far to prove`);
    if (play.faros !== null) showAside(`In faros: ${play.faros}`);
  }
};

// web/cli/encoding.ts
function encodingOption() {
  return new Option(
    "--encoding <label>",
    "the encoding of files that are not UTF-8, such as windows-1252 or utf-16"
  );
}

// web/api/seed.ts
var randomSeed = () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

// web/cli/options.ts
var MAX_SECONDS2 = 86400;
function wholeNumber(least, most) {
  return (text2) => {
    const number = /^\d+$/.test(text2) ? Number(text2) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(
      `It must be a whole number from ${grouped(least)} to ${grouped(most)}.`
    );
  };
}
function seconds(text2) {
  const number = /^[\d.]+s?$/.test(text2) ? Number(text2.replace("s", "")) : Number.NaN;
  if (number > 0 && number <= MAX_SECONDS2) return number;
  throw new InvalidArgumentError(
    `It must be a number of seconds, above 0 and at most ${grouped(MAX_SECONDS2)}.`
  );
}
function gridSize(text2) {
  const sides = /^\d{1,9}( ?[x×] ?\d{1,9})?$/i.test(text2) ? text2.match(/\d+/g) : null;
  const [width, height = width] = sides?.map(Number) ?? [];
  if (width && height) return { width, height };
  throw new InvalidArgumentError(
    "It must be a width and a height, such as 4x4, or a side, such as 10."
  );
}
function seedOption(meaning = "the same seed gives the same output") {
  return new Option("--seed <number>", meaning).argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER)).default(randomSeed(), "random");
}
function examples(...rows) {
  const width = Math.max(...rows.map(([command]) => command.length));
  const lines = rows.map(([command, effect]) => `  parlour ${command.padEnd(width)}  ${effect}`);
  return `
Examples:
${lines.join("\n")}`;
}

// web/cli/deck.ts
var MAX_MEMORY_MIB = 2 ** 20;
function addDeckCommand(program2, signal2) {
  withGoalOptions(program2.command("deck")).summary("put decks in order with cuts, shuffles and flips").description(
    `Prints the fewest cuts (C), shuffles (S) and flips (F) that it can find to put each deck in order, then their count. A deck in order reads Aa, ABab, ABCabc and so on. It can also take some cards to chosen places, and use in-faros (I) and out-faros (O), and cut anywhere (A).

${DECK_FORMS}`
  ).argument("[file]", "decks, one a line; - for standard input (default: deck.txt)").option("--cards <deck>", "solve this deck, in place of a file").option("--nearest", "if no moves solve a deck, put as many cards in place as any can").option(
    "--time <seconds>",
    "the most time for each deck, start-up included",
    seconds,
    DEFAULT_SECONDS
  ).option(
    "--memory <mib>",
    "the most memory, in MiB",
    wholeNumber(1, MAX_MEMORY_MIB),
    DEFAULT_MEMORY_MIB
  ).option("--workers <n>", "the most threads (default: one a core)", wholeNumber(1, MAX_WORKERS)).addOption(new Option("--steps", "show the deck after each move").conflicts("json")).addOption(new Option("--crib", "print a sheet to practise from").conflicts(["json", "steps"])).option("--json", "print JSON").addOption(encodingOption()).addHelpText(
    "after",
    examples(
      ["deck", "solve deck.txt"],
      ["deck --cards CAcaDBdb --steps", "solve one deck and show how"],
      ["deck decks.txt --time 60 --json", "search longer, with the bounds"],
      ["deck --cards ABCabc --target cbaCBA", "go from one order to another"],
      ["deck --cards new-deck --place AS=1 --using IO", "bring a card to the top with faros"],
      ['deck --cards new-deck --place "AS,AH,AD,AC=hand 4 of 4" --using IOA', "stack the aces"]
    )
  ).action(async (file, options, command) => {
    if (file !== void 0 && options.cards !== void 0) {
      command.error("error: give a file or --cards, not both");
    }
    process.exitCode = await new DeckRun(options, signal2).solveAll(file ?? "deck.txt");
  });
}

// web/cli/deck-play.ts
init_problem();
var MOVES_HELP = `
Moves:
  C, S, F      the contest's cut, shuffle and flip
  I, O         in-faro and out-faro; an out-faro keeps the top card on top
  cut N        put the top N cards under the rest
  reverse N    reverse the top N
  in N, out N  weave the top N into the rest
  O'           undo a move
  Ox8, (IO)x3  repeat a move, or several

Words will do too: "4 out-faros, reverse top 26, antifaro, cut 9D to the top".`;
async function apply(deck, moves, options, signal2) {
  const puzzle = { deck, hands: options.hands };
  if (options.crib) {
    const crib = await withDeckTools(
      signal2,
      (tools) => tools.call("crib", puzzle, moves, { withGoal: false })
    );
    return print(crib, signal2);
  }
  const withSteps = options.steps === true;
  const play = await withDeckTools(
    signal2,
    (tools) => tools.call("play", puzzle, moves, { withSteps })
  );
  if (options.json) return print(jsonLine(appliedMoves(play)), signal2);
  await print(`${play.result}
${effectView(play)}${handsView(play)}${withSteps ? "\n" : ""}`);
  await printLines(stepsView(play), signal2);
}
function addApplyCommand(program2, signal2) {
  program2.command("apply").summary("try a sequence of faros, cuts and other moves").description(
    `Makes the moves, and prints the resulting order; then the sequence's cycles, and its order, which is how many times over it restores the deck.

${DECK_FORMS}`
  ).argument("<deck>", "the cards; - for standard input").argument("[moves...]", "as listed below; - for standard input").option("--steps", "show the deck after each move").option("--hands <n>", "deal the result into this many hands", wholeNumber(2, DECK_MAX_CARDS)).addOption(new Option("--crib", "print a sheet to practise from").conflicts(["json", "steps"])).option("--json", "print JSON").addOption(encodingOption()).addHelpText("after", MOVES_HELP).addHelpText(
    "after",
    examples(
      ["apply 1-52 O", "the cycles of an out-faro"],
      ["apply new-deck OOO cut 9 --steps", "three out-faros and a cut, step by step"],
      ["apply mnemonica", "list a named order"]
    )
  ).action(async (deck, words, options, command) => {
    const moves = words.join(" ");
    demandOneStream(command, deck, moves);
    const read2 = (text2) => textOf(text2, signal2, options.encoding);
    await apply(await read2(deck), await read2(moves), options, signal2);
  });
}
async function check(deck, moves, options, signal2) {
  const withSteps = options.steps === true;
  const play = await withDeckTools(
    signal2,
    (tools) => tools.call("play", puzzleOf(deck, options), moves, { withSteps })
  );
  if (play.breach) throw new ParlourError(play.breach);
  await printLines(stepsView(play, painterFor(process.stdout)), signal2);
  if (withSteps) await print("\n");
  await print(
    `${play.result}
${play.inPlace} of ${play.goalCards} ${play.goalCards === 1 ? "card" : "cards"} in place
${play.count} ${play.count === 1 ? "move" : "moves"}
${handsView(play)}`
  );
  return play.isSolved ? EXIT.done : EXIT.unsolved;
}
function addCheckCommand(program2, signal2) {
  withGoalOptions(program2.command("check")).summary("replay moves on a deck").description(
    `Replays the moves, and prints the resulting deck, the cards in place and the number of moves. The exit status is 1 if they do not reach the goal.

${DECK_FORMS}`
  ).argument("<deck>", "the cards; - for standard input").argument("<moves>", "such as SCF3, or any that apply takes; - for standard input").option("--steps", "show the deck after each move").addOption(encodingOption()).addHelpText(
    "after",
    examples(
      ["check CAcaDBdb SCF3", "check an answer"],
      ["check ABCDabcd SSS --steps", "watch three shuffles"],
      ["check new-deck IOI --place AH=6", "see whether a card gets to its place"]
    )
  ).action(async (deck, moves, options, command) => {
    demandOneStream(command, deck, moves);
    const read2 = (text2) => textOf(text2, signal2, options.encoding);
    process.exitCode = await check(await read2(deck), await read2(moves), options, signal2);
  });
}

// web/cli/deck-scramble.ts
function addScrambleCommand(program2) {
  program2.command("scramble").summary("print random solvable decks").description("Prints a uniformly random solvable deck.").argument(
    "<size>",
    "the number of cards: even, from 2 to 52",
    wholeNumber(2, CONTEST_MAX_CARDS)
  ).option("--moves <n>", "a deck that n moves solve", wholeNumber(0, SCRAMBLE_MAX_MOVES)).option("--count <n>", "how many decks", wholeNumber(1, SCRAMBLE_MAX_DECKS), 1).addOption(seedOption()).addHelpText(
    "after",
    examples(
      ["scramble 52 > deck.txt", "a full deck"],
      ["scramble 20 --moves 12 --count 5 --seed 1", "five easy ones, repeatably"]
    )
  ).action(async (size, options) => {
    const decks = new DeckTools(nodeHost(HOST_FILES).module).scramble(size, options);
    await print(`${decks.join("\n")}
`);
  });
}

// web/cli/deck-commands.ts
function addDeckCommands(program2, signal2) {
  addDeckCommand(program2, signal2);
  addCheckCommand(program2, signal2);
  addApplyCommand(program2, signal2);
  addScrambleCommand(program2);
}

// web/cli/deck-judge.ts
init_problem();
var faultsJson = (faults) => faults.map(({ code, line, cause }) => ({ code, line, cause }));
async function judgeSubmission(paths, options, signal2) {
  const read2 = async (path) => ({
    ...await readInput(path, signal2),
    encoding: options.encoding
  });
  const files = [await read2(paths[0]), await read2(paths[1])];
  const judgement = await withDeckTools(signal2, (tools) => tools.call("judge", ...files));
  const { cards, inPlace, moves, isRight, faults, warnings } = judgement;
  showWarnings(warnings);
  const [badDeck] = judgement.decks.find(({ size }) => size === 0)?.faults ?? [];
  if (badDeck) throw new ParlourError(badDeck);
  if (options.json) {
    const decks = judgement.decks.map(({ misplaced, faults: own, ...verdict }) => ({
      ...verdict,
      misplaced: misplaced.map((place) => place + 1),
      faults: faultsJson(own)
    }));
    await print(
      jsonLine({ right: isRight, cards, inPlace, moves, decks, faults: faultsJson(faults) }),
      signal2
    );
  } else {
    await print(judgementView(judgement, painterFor(process.stdout)), signal2);
  }
  if (judgement.badDecks > 0) return EXIT.badInput;
  return isRight ? EXIT.done : EXIT.unsolved;
}
function addJudgeDeckCommand(judge, signal2) {
  judge.command("deck").summary("score answers to decks").description(
    "Scores each answer as the contest does, by cards in place and then by moves, and gives the totals. The exit status is 1 if an answer is missing, leaves a card out of place, or has a missing or wrong count, and 2 if a deck is mistyped or cannot be solved."
  ).argument("<decks>", "a file of decks; - for standard input").argument("<answers>", "an answer such as SCF3 for each, one a line; - for standard input").option("--json", "print JSON").addOption(encodingOption()).addHelpText("after", examples(["judge deck deck.txt answers.txt", "score an entry"])).action(async (decks, answers, options, command) => {
    demandOneStream(command, decks, answers);
    process.exitCode = await judgeSubmission([decks, answers], options, signal2);
  });
}

// web/api/words-rulings.ts
var FAULT_NOUNS = {
  false: "false line",
  missing: "missing line",
  repeated: "repeated line",
  total: "wrong total"
};

// web/cli/words-puzzle.ts
import { existsSync } from "node:fs";

// node_modules/cuss/index.js
var cuss = {
  abbo: 1,
  abeed: 2,
  abid: 1,
  abo: 1,
  abortion: 1,
  abuse: 1,
  addict: 1,
  addicts: 1,
  adult: 0,
  africa: 0,
  african: 0,
  africoon: 2,
  alla: 1,
  allah: 0,
  "alligator bait": 2,
  alligatorbait: 2,
  amateur: 0,
  american: 0,
  anal: 1,
  analannie: 2,
  analsex: 1,
  angie: 0,
  angry: 0,
  anus: 1,
  arab: 0,
  arabs: 0,
  arabush: 2,
  arabushs: 2,
  areola: 1,
  argie: 2,
  armo: 2,
  armos: 2,
  aroused: 0,
  arse: 2,
  "arse bandit": 2,
  arsehole: 2,
  asian: 0,
  ass: 2,
  assassin: 0,
  assassinate: 0,
  assassination: 0,
  assault: 0,
  assbagger: 2,
  assblaster: 2,
  assclown: 2,
  asscowboy: 2,
  asses: 2,
  assfuck: 2,
  assfucker: 2,
  asshat: 2,
  asshole: 2,
  assholes: 2,
  asshore: 2,
  assjockey: 2,
  asskiss: 2,
  asskisser: 2,
  assklown: 2,
  asslick: 2,
  asslicker: 2,
  asslover: 2,
  assman: 2,
  assmonkey: 2,
  assmunch: 2,
  assmuncher: 2,
  asspacker: 2,
  asspirate: 2,
  asspuppies: 2,
  assranger: 2,
  asswhore: 2,
  asswipe: 2,
  athletesfoot: 1,
  attack: 0,
  australian: 0,
  babe: 1,
  babies: 0,
  backdoor: 0,
  backdoorman: 2,
  backseat: 0,
  badfuck: 2,
  balllicker: 2,
  balls: 1,
  ballsack: 1,
  banana: 0,
  bananas: 0,
  banging: 1,
  baptist: 0,
  barelylegal: 2,
  barf: 2,
  barface: 2,
  barfface: 2,
  bast: 0,
  bastard: 1,
  "batty boy": 2,
  bazongas: 2,
  bazooms: 2,
  beanbag: 2,
  beanbags: 2,
  beaner: 2,
  beaners: 2,
  beaney: 2,
  beaneys: 2,
  beast: 0,
  beastality: 1,
  beastial: 1,
  beastiality: 1,
  beatoff: 2,
  beatyourmeat: 2,
  beaver: 0,
  bender: 0,
  bent: 0,
  bestial: 1,
  bestiality: 1,
  bi: 0,
  biatch: 2,
  bible: 0,
  bicurious: 1,
  bigass: 2,
  bigbastard: 2,
  bigbutt: 2,
  bigger: 0,
  bisexual: 0,
  bitch: 1,
  bitcher: 2,
  bitches: 1,
  bitchez: 2,
  bitchin: 2,
  bitching: 2,
  bitchslap: 2,
  bitchy: 2,
  biteme: 2,
  black: 0,
  blackman: 1,
  blackout: 0,
  blacks: 1,
  blind: 0,
  blow: 0,
  blowjob: 2,
  bluegum: 2,
  bluegums: 2,
  boang: 2,
  boche: 2,
  boches: 2,
  bogan: 2,
  bohunk: 2,
  bollick: 2,
  bollock: 2,
  bollocks: 2,
  bomb: 0,
  bombers: 0,
  bombing: 0,
  bombs: 0,
  bomd: 0,
  bondage: 1,
  boner: 2,
  bong: 2,
  boob: 1,
  boobies: 2,
  boobs: 1,
  booby: 2,
  boody: 2,
  boom: 0,
  boong: 2,
  boonga: 2,
  boongas: 2,
  boongs: 2,
  boonie: 2,
  boonies: 2,
  bootlip: 2,
  bootlips: 2,
  booty: 2,
  bootycall: 2,
  bosch: 0,
  bosche: 2,
  bosches: 2,
  boschs: 2,
  "bounty bar": 1,
  "bounty bars": 1,
  bountybar: 1,
  bra: 0,
  brea5t: 2,
  breast: 0,
  breastjob: 2,
  breastlover: 2,
  breastman: 2,
  brothel: 1,
  brownie: 0,
  brownies: 0,
  buddhahead: 2,
  buddhaheads: 2,
  buffies: 2,
  buffy: 0,
  bufter: 2,
  bufty: 2,
  bugger: 2,
  buggered: 2,
  buggery: 2,
  bule: 2,
  bules: 2,
  bullcrap: 2,
  bulldike: 2,
  bulldyke: 2,
  bullshit: 2,
  "bum boy": 2,
  "bum chum": 2,
  "bum robber": 2,
  bumblefuck: 2,
  bumfuck: 2,
  bung: 2,
  bunga: 2,
  bungas: 2,
  bunghole: 2,
  buried: 0,
  burn: 0,
  "burr head": 2,
  "burr heads": 2,
  burrhead: 2,
  burrheads: 2,
  butchbabes: 2,
  butchdike: 2,
  butchdyke: 2,
  butt: 0,
  buttbang: 2,
  buttface: 2,
  buttfuck: 2,
  buttfucker: 2,
  buttfuckers: 2,
  butthead: 2,
  buttman: 2,
  buttmunch: 2,
  buttmuncher: 2,
  buttpirate: 2,
  buttplug: 1,
  buttstain: 2,
  byatch: 2,
  cacker: 2,
  "camel jockey": 2,
  "camel jockeys": 2,
  cameljockey: 2,
  cameltoe: 2,
  canadian: 0,
  cancer: 0,
  carpetmuncher: 2,
  carruth: 2,
  catholic: 0,
  catholics: 0,
  cemetery: 0,
  chav: 2,
  "cheese eating surrender monkey": 2,
  "cheese eating surrender monkies": 2,
  "cheeseeating surrender monkey": 2,
  "cheeseeating surrender monkies": 2,
  cheesehead: 2,
  cheeseheads: 2,
  cherrypopper: 2,
  "chi chi man": 2,
  chickslick: 2,
  childrens: 0,
  chin: 0,
  "china swede": 2,
  "china swedes": 2,
  chinaman: 2,
  chinamen: 2,
  chinaswede: 2,
  chinaswedes: 2,
  chinese: 0,
  "ching chong": 2,
  "ching chongs": 2,
  chingchong: 2,
  chingchongs: 2,
  chink: 2,
  chinks: 2,
  chinky: 2,
  choad: 2,
  chode: 2,
  chonkies: 2,
  chonky: 2,
  chonkys: 2,
  christ: 0,
  "christ killer": 2,
  "christ killers": 2,
  christian: 0,
  chug: 2,
  chugs: 2,
  chunger: 2,
  chungers: 2,
  chunkies: 2,
  chunky: 2,
  chunkys: 2,
  church: 0,
  cigarette: 0,
  cigs: 0,
  clamdigger: 2,
  clamdiver: 2,
  clansman: 2,
  clansmen: 2,
  clanswoman: 2,
  clanswomen: 2,
  clit: 1,
  clitoris: 1,
  clogwog: 2,
  cocaine: 1,
  cock: 1,
  cockblock: 2,
  cockblocker: 2,
  cockcowboy: 2,
  cockfight: 2,
  cockhead: 2,
  cockknob: 2,
  cocklicker: 2,
  cocklover: 2,
  cocknob: 2,
  cockqueen: 2,
  cockrider: 2,
  cocksman: 2,
  cocksmith: 2,
  cocksmoker: 2,
  cocksucer: 2,
  cocksuck: 2,
  cocksucked: 2,
  cocksucker: 2,
  cocksucking: 2,
  cocktail: 0,
  cocktease: 2,
  cocky: 2,
  coconut: 0,
  coconuts: 0,
  cohee: 2,
  coitus: 1,
  color: 0,
  colored: 0,
  coloured: 0,
  commie: 2,
  communist: 0,
  condom: 1,
  conservative: 0,
  conspiracy: 0,
  coolie: 2,
  coolies: 2,
  cooly: 2,
  coon: 2,
  "coon ass": 2,
  "coon asses": 2,
  coonass: 2,
  coonasses: 2,
  coondog: 2,
  coons: 2,
  copulate: 1,
  cornhole: 2,
  corruption: 0,
  cra5h: 1,
  crabs: 0,
  crack: 1,
  cracka: 2,
  cracker: 1,
  crackpipe: 1,
  crackwhore: 2,
  crap: 2,
  crapola: 2,
  crapper: 2,
  crappy: 2,
  crash: 0,
  creamy: 0,
  crime: 0,
  crimes: 0,
  criminal: 0,
  criminals: 0,
  crotch: 1,
  crotchjockey: 2,
  crotchmonkey: 2,
  crotchrot: 2,
  cum: 2,
  cumbubble: 2,
  cumfest: 2,
  cumjockey: 2,
  cumm: 2,
  cummer: 2,
  cumming: 2,
  cummings: 1,
  cumquat: 2,
  cumqueen: 2,
  cumshot: 2,
  cunilingus: 1,
  cunillingus: 1,
  cunn: 2,
  cunnilingus: 1,
  cunntt: 2,
  cunt: 2,
  cunteyed: 2,
  cuntfuck: 2,
  cuntfucker: 2,
  cuntlick: 2,
  cuntlicker: 2,
  cuntlicking: 2,
  cuntsucker: 2,
  "curry muncher": 2,
  "curry munchers": 2,
  currymuncher: 2,
  currymunchers: 2,
  cushi: 2,
  cushis: 2,
  cybersex: 1,
  cyberslimer: 2,
  dago: 2,
  dagos: 2,
  dahmer: 2,
  dammit: 2,
  damn: 1,
  damnation: 1,
  damnit: 2,
  darkey: 2,
  darkeys: 2,
  darkie: 2,
  darkies: 2,
  darky: 2,
  datnigga: 2,
  dead: 0,
  deapthroat: 2,
  death: 0,
  deepthroat: 2,
  defecate: 1,
  dego: 2,
  degos: 2,
  demon: 1,
  deposit: 0,
  desire: 0,
  destroy: 0,
  deth: 0,
  devil: 1,
  devilworshipper: 1,
  "diaper head": 2,
  "diaper heads": 2,
  diaperhead: 2,
  diaperheads: 2,
  dick: 1,
  dickbrain: 2,
  dickforbrains: 2,
  dickhead: 2,
  dickless: 2,
  dicklick: 2,
  dicklicker: 2,
  dickman: 2,
  dickwad: 2,
  dickweed: 2,
  diddle: 2,
  die: 0,
  died: 0,
  dies: 0,
  dike: 1,
  dildo: 1,
  dingleberry: 2,
  dink: 2,
  dinks: 2,
  dipshit: 2,
  dipstick: 2,
  dirty: 0,
  disease: 0,
  diseases: 0,
  disturbed: 0,
  dive: 0,
  dix: 2,
  dixiedike: 2,
  dixiedyke: 2,
  doggiestyle: 2,
  doggystyle: 2,
  dong: 2,
  doodoo: 2,
  doom: 0,
  dope: 2,
  "dot head": 2,
  "dot heads": 2,
  dothead: 2,
  dotheads: 2,
  dragqueen: 2,
  dragqween: 2,
  dripdick: 2,
  drug: 1,
  drunk: 1,
  drunken: 1,
  dumb: 2,
  dumbass: 2,
  dumbbitch: 2,
  dumbfuck: 2,
  "dune coon": 2,
  "dune coons": 2,
  dyefly: 2,
  dyke: 1,
  easyslut: 2,
  eatballs: 2,
  eatme: 2,
  eatpussy: 2,
  ecstacy: 0,
  "eight ball": 2,
  "eight balls": 2,
  ejaculate: 1,
  ejaculated: 1,
  ejaculating: 1,
  ejaculation: 1,
  enema: 1,
  enemy: 0,
  erect: 0,
  erection: 1,
  ero: 2,
  escort: 0,
  esqua: 2,
  ethiopian: 0,
  ethnic: 0,
  european: 0,
  evl: 2,
  excrement: 1,
  execute: 0,
  executed: 0,
  execution: 0,
  executioner: 0,
  exkwew: 2,
  explosion: 0,
  facefucker: 2,
  faeces: 2,
  fag: 1,
  fagging: 2,
  faggot: 2,
  fagot: 2,
  failed: 0,
  failure: 0,
  fairies: 0,
  fairy: 0,
  faith: 0,
  fannyfucker: 2,
  fart: 1,
  farted: 1,
  farting: 1,
  farty: 2,
  fastfuck: 2,
  fat: 0,
  fatah: 2,
  fatass: 2,
  fatfuck: 2,
  fatfucker: 2,
  fatso: 2,
  fckcum: 2,
  fear: 0,
  feces: 1,
  felatio: 1,
  felch: 2,
  felcher: 2,
  felching: 2,
  fellatio: 2,
  feltch: 2,
  feltcher: 2,
  feltching: 2,
  fetish: 1,
  fight: 0,
  filipina: 0,
  filipino: 0,
  fingerfood: 1,
  fingerfuck: 2,
  fingerfucked: 2,
  fingerfucker: 2,
  fingerfuckers: 2,
  fingerfucking: 2,
  fire: 0,
  firing: 0,
  fister: 2,
  fistfuck: 2,
  fistfucked: 2,
  fistfucker: 2,
  fistfucking: 2,
  fisting: 2,
  flamer: 1,
  flange: 2,
  flasher: 1,
  flatulence: 1,
  floo: 2,
  flydie: 2,
  flydye: 2,
  fok: 2,
  fondle: 1,
  footaction: 1,
  footfuck: 2,
  footfucker: 2,
  footlicker: 2,
  footstar: 2,
  fore: 0,
  foreskin: 1,
  forni: 2,
  fornicate: 1,
  foursome: 1,
  fourtwenty: 1,
  fraud: 0,
  freakfuck: 2,
  freakyfucker: 2,
  freefuck: 2,
  fruit: 0,
  fruitcake: 1,
  fu: 2,
  fubar: 2,
  fuc: 2,
  fucck: 2,
  fuck: 2,
  fucka: 2,
  fuckable: 2,
  fuckbag: 2,
  fuckbook: 2,
  fuckbuddy: 2,
  fucked: 2,
  fuckedup: 2,
  fucker: 2,
  fuckers: 2,
  fuckface: 2,
  fuckfest: 2,
  fuckfreak: 2,
  fuckfriend: 2,
  fuckhead: 2,
  fuckher: 2,
  fuckin: 2,
  fuckina: 2,
  fucking: 2,
  fuckingbitch: 2,
  fuckinnuts: 2,
  fuckinright: 2,
  fuckit: 2,
  fuckknob: 2,
  fuckme: 2,
  fuckmehard: 2,
  fuckmonkey: 2,
  fuckoff: 2,
  fuckpig: 2,
  fucks: 2,
  fucktard: 2,
  fuckwhore: 2,
  fuckyou: 2,
  "fudge packer": 2,
  fudgepacker: 2,
  fugly: 2,
  fuk: 2,
  fuks: 2,
  funeral: 0,
  funfuck: 2,
  fungus: 0,
  fuuck: 2,
  gable: 1,
  gables: 2,
  gangbang: 2,
  gangbanged: 2,
  gangbanger: 2,
  gangsta: 2,
  "gator bait": 2,
  gatorbait: 2,
  gay: 0,
  gaymuthafuckinwhore: 2,
  gaysex: 2,
  geez: 2,
  geezer: 2,
  geni: 2,
  genital: 1,
  german: 0,
  getiton: 2,
  gin: 0,
  ginzo: 2,
  ginzos: 2,
  gipp: 2,
  gippo: 2,
  gippos: 2,
  gipps: 2,
  girls: 0,
  givehead: 2,
  glazeddonut: 2,
  gob: 1,
  god: 1,
  godammit: 2,
  goddamit: 2,
  goddammit: 2,
  goddamn: 2,
  goddamned: 2,
  goddamnes: 2,
  goddamnit: 2,
  goddamnmuthafucker: 2,
  goldenshower: 2,
  golliwog: 2,
  golliwogs: 2,
  gonorrehea: 2,
  gonzagas: 1,
  gook: 2,
  "gook eye": 2,
  "gook eyes": 2,
  gookeye: 2,
  gookeyes: 2,
  gookies: 2,
  gooks: 2,
  gooky: 2,
  gora: 2,
  goras: 2,
  gotohell: 2,
  goy: 1,
  goyim: 1,
  greaseball: 2,
  greaseballs: 2,
  greaser: 2,
  greasers: 2,
  gringo: 2,
  gringos: 2,
  groe: 1,
  groid: 2,
  groids: 2,
  gross: 1,
  grostulation: 1,
  gub: 1,
  gubba: 2,
  gubbas: 2,
  gubs: 2,
  guinea: 1,
  guineas: 1,
  guizi: 1,
  gummer: 2,
  gun: 0,
  gwailo: 2,
  gwailos: 2,
  gweilo: 2,
  gweilos: 2,
  gyopo: 2,
  gyopos: 2,
  gyp: 2,
  gyped: 2,
  gypo: 2,
  gypos: 2,
  gypp: 2,
  gypped: 2,
  gyppie: 2,
  gyppies: 2,
  gyppo: 2,
  gyppos: 2,
  gyppy: 2,
  gyppys: 2,
  gypsies: 2,
  gypsy: 2,
  gypsys: 2,
  hadji: 2,
  hadjis: 2,
  hairyback: 2,
  hairybacks: 2,
  haji: 2,
  hajis: 2,
  hajji: 2,
  hajjis: 2,
  "half breed": 2,
  "half caste": 2,
  halfbreed: 2,
  halfcaste: 2,
  hamas: 1,
  handjob: 2,
  haole: 2,
  haoles: 2,
  hapa: 2,
  harder: 0,
  hardon: 2,
  harem: 0,
  headfuck: 2,
  headlights: 0,
  hebe: 2,
  hebephila: 1,
  hebephile: 1,
  hebephiles: 1,
  hebephilia: 1,
  hebephilic: 1,
  hebes: 2,
  heeb: 2,
  heebs: 2,
  hell: 0,
  henhouse: 0,
  heroin: 1,
  herpes: 1,
  heterosexual: 0,
  hijack: 0,
  hijacker: 0,
  hijacking: 0,
  hillbillies: 2,
  hillbilly: 2,
  hindoo: 2,
  hiscock: 2,
  hitler: 1,
  hitlerism: 2,
  hitlerist: 2,
  hiv: 1,
  ho: 2,
  hobo: 2,
  hodgie: 2,
  hoes: 2,
  hole: 0,
  holestuffer: 2,
  homicide: 1,
  homo: 2,
  homobangers: 2,
  homosexual: 1,
  honger: 2,
  honk: 0,
  honkers: 2,
  honkey: 2,
  honkeys: 2,
  honkie: 2,
  honkies: 2,
  honky: 2,
  hook: 0,
  hooker: 2,
  hookers: 2,
  hooters: 2,
  hore: 2,
  hori: 2,
  horis: 2,
  hork: 2,
  horn: 0,
  horney: 2,
  horniest: 2,
  horny: 1,
  horseshit: 2,
  hosejob: 2,
  hoser: 2,
  hostage: 0,
  hotdamn: 2,
  hotpussy: 2,
  hottotrot: 2,
  hummer: 0,
  hun: 0,
  huns: 0,
  husky: 0,
  hussy: 2,
  hustler: 0,
  hymen: 1,
  hymie: 2,
  hymies: 2,
  iblowu: 2,
  idiot: 2,
  ike: 1,
  ikes: 1,
  ikey: 1,
  ikeymo: 2,
  ikeymos: 2,
  ikwe: 2,
  illegal: 0,
  illegals: 1,
  incest: 1,
  indon: 2,
  indons: 2,
  injun: 2,
  injuns: 2,
  insest: 2,
  intercourse: 1,
  interracial: 1,
  intheass: 2,
  inthebuff: 2,
  israel: 0,
  israeli: 0,
  israels: 0,
  italiano: 1,
  itch: 0,
  jackass: 2,
  jackoff: 2,
  jackshit: 2,
  jacktheripper: 2,
  jade: 0,
  jap: 2,
  japanese: 0,
  japcrap: 2,
  japie: 2,
  japies: 2,
  japs: 2,
  jebus: 2,
  jeez: 2,
  jerkoff: 2,
  jerries: 1,
  jerry: 0,
  jesus: 1,
  jesuschrist: 1,
  jew: 0,
  jewboy: 2,
  jewed: 2,
  jewess: 2,
  jewish: 0,
  jig: 2,
  jiga: 2,
  jigaboo: 2,
  jigaboos: 2,
  jigarooni: 2,
  jigaroonis: 2,
  jigg: 2,
  jigga: 2,
  jiggabo: 2,
  jiggabos: 2,
  jiggas: 2,
  jigger: 2,
  jiggers: 2,
  jiggs: 2,
  jiggy: 2,
  jigs: 2,
  jihad: 1,
  jijjiboo: 2,
  jijjiboos: 2,
  jimfish: 2,
  jism: 2,
  jiz: 2,
  jizim: 2,
  jizjuice: 2,
  jizm: 2,
  jizz: 2,
  jizzim: 2,
  jizzum: 2,
  joint: 0,
  juggalo: 2,
  jugs: 0,
  "jungle bunnies": 2,
  "jungle bunny": 2,
  junglebunny: 2,
  kacap: 2,
  kacapas: 2,
  kacaps: 2,
  kaffer: 2,
  kaffir: 2,
  kaffre: 2,
  kafir: 2,
  kanake: 2,
  katsap: 2,
  katsaps: 2,
  khokhol: 2,
  khokhols: 2,
  kid: 0,
  kigger: 2,
  kike: 2,
  kikes: 2,
  kill: 0,
  killed: 0,
  killer: 0,
  killing: 0,
  kills: 0,
  kimchi: 0,
  kimchis: 2,
  kink: 1,
  kinky: 1,
  kissass: 2,
  kkk: 2,
  klansman: 2,
  klansmen: 2,
  klanswoman: 2,
  klanswomen: 2,
  knife: 0,
  knockers: 1,
  kock: 1,
  kondum: 2,
  koon: 2,
  kotex: 1,
  krap: 2,
  krappy: 2,
  kraut: 1,
  krauts: 2,
  kuffar: 2,
  kum: 2,
  kumbubble: 2,
  kumbullbe: 2,
  kummer: 2,
  kumming: 2,
  kumquat: 2,
  kums: 2,
  kunilingus: 2,
  kunnilingus: 2,
  kunt: 2,
  kushi: 2,
  kushis: 2,
  kwa: 2,
  "kwai lo": 2,
  "kwai los": 2,
  ky: 1,
  kyke: 2,
  kykes: 2,
  kyopo: 2,
  kyopos: 2,
  lactate: 1,
  laid: 0,
  lapdance: 1,
  latin: 0,
  lebo: 2,
  lebos: 2,
  lesbain: 2,
  lesbayn: 2,
  lesbian: 0,
  lesbin: 2,
  lesbo: 2,
  lez: 2,
  lezbe: 2,
  lezbefriends: 2,
  lezbo: 2,
  lezz: 2,
  lezzo: 2,
  liberal: 0,
  libido: 1,
  licker: 1,
  lickme: 2,
  lies: 0,
  limey: 2,
  limpdick: 2,
  limy: 2,
  lingerie: 0,
  liquor: 1,
  livesex: 2,
  loadedgun: 2,
  lolita: 1,
  looser: 2,
  loser: 2,
  lotion: 0,
  lovebone: 2,
  lovegoo: 2,
  lovegun: 2,
  lovejuice: 2,
  lovemuscle: 2,
  lovepistol: 2,
  loverocket: 2,
  lowlife: 2,
  lsd: 1,
  lubejob: 2,
  lubra: 2,
  lucifer: 0,
  luckycammeltoe: 2,
  lugan: 2,
  lugans: 2,
  lynch: 1,
  mabuno: 2,
  mabunos: 2,
  macaca: 2,
  macacas: 2,
  mad: 0,
  mafia: 1,
  magicwand: 2,
  mahbuno: 2,
  mahbunos: 2,
  mams: 2,
  manhater: 2,
  manpaste: 2,
  marijuana: 1,
  mastabate: 2,
  mastabater: 2,
  masterbate: 2,
  masterblaster: 2,
  mastrabator: 2,
  masturbate: 2,
  masturbating: 2,
  mattressprincess: 2,
  "mau mau": 2,
  "mau maus": 2,
  maumau: 2,
  maumaus: 2,
  meatbeatter: 2,
  meatrack: 2,
  meth: 1,
  mexican: 0,
  mgger: 2,
  mggor: 2,
  mick: 1,
  mickeyfinn: 2,
  mideast: 0,
  milf: 2,
  minority: 0,
  mockey: 2,
  mockie: 2,
  mocky: 2,
  mofo: 2,
  moky: 2,
  moles: 0,
  molest: 1,
  molestation: 1,
  molester: 1,
  molestor: 1,
  moneyshot: 2,
  "moon cricket": 2,
  "moon crickets": 2,
  mooncricket: 2,
  mooncrickets: 2,
  mormon: 0,
  moron: 2,
  moskal: 2,
  moskals: 2,
  moslem: 2,
  mosshead: 2,
  mothafuck: 2,
  mothafucka: 2,
  mothafuckaz: 2,
  mothafucked: 2,
  mothafucker: 2,
  mothafuckin: 2,
  mothafucking: 2,
  mothafuckings: 2,
  motherfuck: 2,
  motherfucked: 2,
  motherfucker: 2,
  motherfuckin: 2,
  motherfucking: 2,
  motherfuckings: 2,
  motherlovebone: 2,
  muff: 2,
  muffdive: 2,
  muffdiver: 2,
  muffindiver: 2,
  mufflikcer: 2,
  mulatto: 2,
  muncher: 2,
  munt: 2,
  murder: 1,
  murderer: 1,
  muslim: 0,
  mzungu: 2,
  mzungus: 2,
  naked: 0,
  nancy: 0,
  narcotic: 1,
  nasty: 0,
  nastybitch: 2,
  nastyho: 2,
  nastyslut: 2,
  nastywhore: 2,
  nazi: 1,
  necro: 1,
  negres: 2,
  negress: 2,
  negro: 2,
  negroes: 2,
  negroid: 2,
  negros: 2,
  nig: 2,
  nigar: 2,
  nigars: 2,
  niger: 0,
  nigerian: 1,
  nigerians: 1,
  nigers: 2,
  nigette: 2,
  nigettes: 2,
  nigg: 2,
  nigga: 2,
  niggah: 2,
  niggahs: 2,
  niggar: 2,
  niggaracci: 2,
  niggard: 2,
  niggarded: 2,
  niggarding: 2,
  niggardliness: 2,
  niggardlinesss: 2,
  niggardly: 0,
  niggards: 2,
  niggars: 2,
  niggas: 2,
  niggaz: 2,
  nigger: 2,
  niggerhead: 2,
  niggerhole: 2,
  niggers: 2,
  niggle: 2,
  niggled: 2,
  niggles: 2,
  niggling: 2,
  nigglings: 2,
  niggor: 2,
  niggress: 2,
  niggresses: 2,
  nigguh: 2,
  nigguhs: 2,
  niggur: 2,
  niggurs: 2,
  niglet: 2,
  nignog: 2,
  nigor: 2,
  nigors: 2,
  nigr: 2,
  nigra: 2,
  nigras: 2,
  nigre: 2,
  nigres: 2,
  nigress: 2,
  nigs: 2,
  nip: 2,
  nipple: 1,
  nipplering: 1,
  nittit: 2,
  nlgger: 2,
  nlggor: 2,
  nofuckingway: 2,
  nook: 1,
  nookey: 2,
  nookie: 2,
  noonan: 2,
  nooner: 1,
  nude: 1,
  nudger: 2,
  nuke: 1,
  nutfucker: 2,
  nymph: 1,
  ontherag: 2,
  oral: 1,
  oreo: 0,
  oreos: 0,
  orga: 2,
  orgasim: 2,
  orgasm: 1,
  orgies: 1,
  orgy: 1,
  osama: 0,
  paddy: 1,
  paederastic: 1,
  paederasts: 1,
  paederasty: 1,
  paki: 2,
  pakis: 2,
  palesimian: 2,
  palestinian: 0,
  "pancake face": 2,
  "pancake faces": 2,
  pansies: 2,
  pansy: 2,
  panti: 2,
  panties: 0,
  payo: 2,
  pearlnecklace: 1,
  peck: 1,
  pecker: 1,
  peckerwood: 2,
  pederastic: 1,
  pederasts: 1,
  pederasty: 1,
  pedo: 2,
  pedophile: 1,
  pedophiles: 1,
  pedophilia: 1,
  pedophilic: 1,
  pee: 1,
  peehole: 2,
  peepee: 2,
  peepshow: 1,
  peepshpw: 2,
  pendy: 1,
  penetration: 1,
  peni5: 2,
  penile: 1,
  penis: 1,
  penises: 1,
  penthouse: 0,
  period: 0,
  perv: 2,
  phonesex: 1,
  phuk: 2,
  phuked: 2,
  phuking: 2,
  phukked: 2,
  phukking: 2,
  phungky: 2,
  phuq: 2,
  pi55: 2,
  picaninny: 2,
  piccaninny: 2,
  pickaninnies: 2,
  pickaninny: 2,
  piefke: 2,
  piefkes: 2,
  piker: 2,
  pikey: 2,
  piky: 2,
  "pillow biter": 2,
  pimp: 2,
  pimped: 2,
  pimper: 2,
  pimpjuic: 2,
  pimpjuice: 2,
  pimpsimp: 2,
  pindick: 2,
  piss: 2,
  pissed: 2,
  pisser: 2,
  pisses: 2,
  pisshead: 2,
  pissin: 2,
  pissing: 2,
  pissoff: 2,
  pistol: 1,
  pixie: 1,
  pixy: 1,
  playboy: 1,
  playgirl: 1,
  pocha: 2,
  pochas: 2,
  pocho: 2,
  pochos: 2,
  pocketpool: 2,
  pohm: 2,
  pohms: 2,
  polack: 2,
  polacks: 2,
  pollock: 2,
  pollocks: 2,
  pom: 2,
  pommie: 2,
  "pommie grant": 2,
  "pommie grants": 2,
  pommies: 2,
  pommy: 2,
  poms: 2,
  poo: 2,
  poof: 2,
  poofta: 2,
  poofter: 2,
  poon: 2,
  poontang: 2,
  poop: 2,
  pooper: 2,
  pooperscooper: 2,
  pooping: 2,
  poorwhitetrash: 2,
  popimp: 2,
  "porch monkey": 2,
  "porch monkies": 2,
  porchmonkey: 2,
  porn: 1,
  pornflick: 1,
  pornking: 2,
  porno: 1,
  pornography: 1,
  pornprincess: 2,
  pot: 0,
  poverty: 0,
  "prairie nigger": 2,
  "prairie niggers": 2,
  premature: 0,
  pric: 2,
  prick: 2,
  prickhead: 2,
  primetime: 0,
  propaganda: 0,
  pros: 0,
  prostitute: 1,
  protestant: 1,
  pu55i: 2,
  pu55y: 2,
  pube: 1,
  pubic: 1,
  pubiclice: 2,
  pud: 2,
  pudboy: 2,
  pudd: 2,
  puddboy: 2,
  puke: 2,
  puntang: 2,
  purinapricness: 2,
  puss: 2,
  pussie: 2,
  pussies: 2,
  pussy: 1,
  pussycat: 1,
  pussyeater: 2,
  pussyfucker: 2,
  pussylicker: 2,
  pussylips: 2,
  pussylover: 2,
  pussypounder: 2,
  pusy: 2,
  quashie: 2,
  que: 0,
  queef: 2,
  queer: 1,
  quickie: 2,
  quim: 2,
  ra8s: 2,
  rabbi: 0,
  racial: 0,
  racist: 1,
  radical: 1,
  radicals: 1,
  raghead: 2,
  ragheads: 2,
  randy: 1,
  rape: 1,
  raped: 1,
  raper: 2,
  rapist: 1,
  rearend: 2,
  rearentry: 2,
  rectum: 1,
  redleg: 2,
  redlegs: 2,
  redlight: 0,
  redneck: 2,
  rednecks: 2,
  redskin: 2,
  redskins: 2,
  reefer: 2,
  reestie: 2,
  refugee: 0,
  reject: 0,
  remains: 0,
  rentafuck: 2,
  republican: 0,
  rere: 2,
  retard: 2,
  retarded: 2,
  ribbed: 1,
  rigger: 2,
  rimjob: 2,
  rimming: 2,
  roach: 0,
  robber: 0,
  "round eyes": 2,
  roundeye: 2,
  rump: 0,
  russki: 2,
  russkie: 2,
  sadis: 2,
  sadom: 2,
  sambo: 2,
  sambos: 2,
  samckdaddy: 2,
  "sand nigger": 2,
  "sand niggers": 2,
  sandm: 2,
  sandnigger: 2,
  satan: 1,
  scag: 1,
  scallywag: 2,
  scat: 1,
  schlong: 2,
  schvartse: 2,
  schvartsen: 2,
  schwartze: 2,
  schwartzen: 2,
  screw: 1,
  screwyou: 2,
  scrotum: 1,
  scum: 1,
  semen: 1,
  seppo: 2,
  seppos: 2,
  septic: 1,
  septics: 1,
  servant: 0,
  sex: 1,
  sexed: 2,
  sexfarm: 2,
  sexhound: 2,
  sexhouse: 1,
  sexing: 2,
  sexkitten: 2,
  sexpot: 2,
  sexslave: 2,
  sextogo: 2,
  sextoy: 1,
  sextoys: 1,
  sexual: 1,
  sexually: 1,
  sexwhore: 2,
  sexy: 1,
  sexymoma: 2,
  sexyslim: 2,
  shag: 1,
  shaggin: 2,
  shagging: 2,
  shat: 2,
  shav: 2,
  shawtypimp: 2,
  sheeney: 2,
  shhit: 2,
  shiksa: 2,
  shinola: 1,
  shit: 1,
  shitcan: 2,
  shitdick: 2,
  shite: 2,
  shiteater: 2,
  shited: 2,
  shitface: 2,
  shitfaced: 2,
  shitfit: 2,
  shitforbrains: 2,
  shitfuck: 2,
  shitfucker: 2,
  shitfull: 2,
  shithapens: 2,
  shithappens: 2,
  shithead: 2,
  shithouse: 2,
  shiting: 2,
  shitlist: 2,
  shitola: 2,
  shitoutofluck: 2,
  shits: 2,
  shitstain: 2,
  shitted: 2,
  shitter: 2,
  shitting: 2,
  shitty: 2,
  shoot: 0,
  shooting: 0,
  shortfuck: 2,
  showtime: 0,
  shylock: 2,
  shylocks: 2,
  sick: 0,
  sissy: 2,
  sixsixsix: 2,
  sixtynine: 2,
  sixtyniner: 2,
  skank: 2,
  skankbitch: 2,
  skankfuck: 2,
  skankwhore: 2,
  skanky: 2,
  skankybitch: 2,
  skankywhore: 2,
  skinflute: 2,
  skum: 2,
  skumbag: 2,
  skwa: 2,
  skwe: 2,
  slant: 0,
  slanteye: 2,
  slanty: 2,
  slapper: 2,
  slaughter: 1,
  slav: 0,
  slave: 2,
  slavedriver: 2,
  sleezebag: 2,
  sleezeball: 2,
  slideitin: 2,
  slime: 0,
  slimeball: 2,
  slimebucket: 2,
  slope: 0,
  slopehead: 2,
  slopeheads: 2,
  sloper: 2,
  slopers: 2,
  slopes: 0,
  slopey: 2,
  slopeys: 2,
  slopies: 2,
  slopy: 2,
  slut: 2,
  sluts: 2,
  slutt: 2,
  slutting: 2,
  slutty: 2,
  slutwear: 2,
  slutwhore: 2,
  smack: 1,
  smackthemonkey: 2,
  smut: 2,
  snatch: 1,
  snatchpatch: 2,
  snigger: 0,
  sniggered: 0,
  sniggering: 0,
  sniggers: 1,
  sniper: 0,
  snot: 0,
  snowback: 2,
  snownigger: 2,
  sob: 0,
  sod: 0,
  sodom: 1,
  sodomise: 2,
  sodomite: 1,
  sodomize: 2,
  sodomy: 2,
  sonofabitch: 2,
  sonofbitch: 2,
  sooties: 2,
  sooty: 2,
  sos: 0,
  soviet: 0,
  spa: 0,
  spade: 1,
  spades: 1,
  spaghettibender: 2,
  spaghettinigger: 2,
  spank: 1,
  spankthemonkey: 2,
  spearchucker: 2,
  spearchuckers: 2,
  sperm: 1,
  spermacide: 2,
  spermbag: 2,
  spermhearder: 2,
  spermherder: 2,
  spic: 2,
  spick: 2,
  spicks: 2,
  spics: 2,
  spig: 2,
  spigotty: 2,
  spik: 2,
  spit: 2,
  spitter: 2,
  splittail: 2,
  spooge: 2,
  spreadeagle: 2,
  spunk: 2,
  spunky: 2,
  sqeh: 2,
  squa: 2,
  squarehead: 2,
  squareheads: 2,
  squaw: 2,
  squinty: 2,
  stagg: 1,
  stiffy: 1,
  strapon: 1,
  stringer: 2,
  stripclub: 2,
  stroke: 0,
  stroking: 1,
  stuinties: 2,
  stupid: 2,
  stupidfuck: 2,
  stupidfucker: 2,
  suck: 1,
  suckdick: 2,
  sucker: 2,
  suckme: 2,
  suckmyass: 2,
  suckmydick: 2,
  suckmytit: 2,
  suckoff: 2,
  suicide: 1,
  swallow: 1,
  swallower: 2,
  swalow: 2,
  "swamp guinea": 2,
  "swamp guineas": 2,
  swastika: 1,
  sweetness: 0,
  syphilis: 1,
  taboo: 0,
  tacohead: 2,
  tacoheads: 2,
  taff: 2,
  tampon: 0,
  tang: 2,
  tantra: 1,
  "tar babies": 2,
  "tar baby": 2,
  tarbaby: 2,
  tard: 2,
  teat: 1,
  terror: 0,
  terrorist: 1,
  teste: 2,
  testicle: 1,
  testicles: 1,
  thicklip: 2,
  thicklips: 2,
  thirdeye: 2,
  thirdleg: 2,
  threesome: 1,
  threeway: 2,
  "timber nigger": 2,
  "timber niggers": 2,
  timbernigger: 2,
  tinker: 2,
  tinkers: 2,
  tinkle: 1,
  tit: 1,
  titbitnipply: 2,
  titfuck: 2,
  titfucker: 2,
  titfuckin: 2,
  titjob: 2,
  titlicker: 2,
  titlover: 2,
  tits: 1,
  tittie: 2,
  titties: 2,
  titty: 2,
  tnt: 1,
  toilet: 0,
  tongethruster: 2,
  tongue: 0,
  tonguethrust: 2,
  tonguetramp: 2,
  tortur: 2,
  torture: 1,
  tosser: 2,
  "towel head": 2,
  "towel heads": 2,
  towelhead: 2,
  trailertrash: 2,
  tramp: 1,
  trannie: 2,
  tranny: 2,
  transexual: 0,
  transsexual: 0,
  transvestite: 2,
  trap: 1,
  triplex: 2,
  trisexual: 1,
  trojan: 0,
  trots: 1,
  tuckahoe: 2,
  tunneloflove: 2,
  turd: 1,
  turnon: 2,
  twat: 2,
  twink: 2,
  twinkie: 2,
  twobitwhore: 2,
  uck: 2,
  uk: 0,
  ukrop: 2,
  "uncle tom": 2,
  unfuckable: 2,
  upskirt: 2,
  uptheass: 2,
  upthebutt: 2,
  urinary: 0,
  urinate: 0,
  urine: 0,
  usama: 2,
  uterus: 1,
  vagina: 1,
  vaginal: 1,
  vatican: 0,
  vibr: 2,
  vibrater: 2,
  vibrator: 1,
  vietcong: 0,
  violence: 0,
  virgin: 0,
  virginbreaker: 2,
  vomit: 2,
  vulva: 1,
  wab: 2,
  wank: 2,
  wanker: 2,
  wanking: 2,
  waysted: 2,
  weapon: 0,
  weenie: 2,
  weewee: 2,
  welcher: 2,
  welfare: 2,
  wetb: 2,
  wetback: 2,
  wetbacks: 2,
  wetspot: 2,
  whacker: 2,
  whash: 2,
  whigger: 2,
  whiggers: 2,
  whiskey: 0,
  whiskeydick: 2,
  whiskydick: 2,
  whit: 1,
  "white trash": 2,
  whitenigger: 2,
  whites: 1,
  whitetrash: 2,
  whitey: 2,
  whiteys: 2,
  whities: 2,
  whiz: 2,
  whop: 2,
  whore: 2,
  whorefucker: 2,
  whorehouse: 2,
  wigga: 2,
  wiggas: 2,
  wigger: 2,
  wiggers: 2,
  willie: 2,
  williewanker: 2,
  willy: 1,
  wn: 2,
  wog: 2,
  wogs: 2,
  womens: 0,
  wop: 2,
  wtf: 2,
  wuss: 2,
  wuzzie: 2,
  xkwe: 2,
  xtc: 1,
  xxx: 1,
  yank: 2,
  yankee: 1,
  yankees: 1,
  yanks: 2,
  yarpie: 2,
  yarpies: 2,
  yellowman: 2,
  yid: 2,
  yids: 2,
  zigabo: 2,
  zigabos: 2,
  zipperhead: 2,
  zipperheads: 2
};

// web/api/offensive.ts
var wordsOf = (text2) => text2.trim().split(/\s+/);
var MORE_SLURS = wordsOf(`
  abo chinkie coloreds gip goy goyim homo jewing kraut lezzie lezzy mick moffie mong poove sheeny
  shegetz shikse shkotzim`);
var MORE_COARSE_WORDS = wordsOf(`
  anal anus anuses ass asses bimbo boner boob bukkake clit cock cum dick dickhead dyke dykey fag
  fagging hooker hornier horniest horny jiz knobhead milf mofo negro nympho poof poofy pube
  punany pussies pussy quim schlong semen sex sexy shemale smartass smegma spastic spaz tightass
  tit tittie titty tranny turd twat wiseass`);
var STEMS = wordsOf(`
  anilingu ^arse(d|y|s?$|hole) ^bastard(s?$|ly) bitch blowjob boll(ock|ox) ^bugger bulldyke
  ^clitor cocksuck coprophil cunnilingu cunt cybersex ^dildo ^ejaculat ^erotic ^faggot ^felch
  ^fellat feminazi ^fornicat fuck gang(bang|shag) goddam handjob ^incest jailbait jigaboo
  ^jiss?o?m ^jizz masturbat ^negr(ess|oid|oh|oph) ^nigger orgas[mt] ^org(y|ies|ia|ic) pa?ederast
  pa?edophil ^penis(es)?$ ^piss(?!asph|alad) ^pooft porn ^prostitut ^rap(e[drs]?|ers|ing|ists?)$
  ^retard(ed|s)?$ ^scrot[eu] ^shag(ge[dr]|ging|gable)?s?$ (?<!mi|bu)shit(?!ake|tah|tim|zu)
  ^slut(?!ch) (smart|short)arse ^sodom ^spazz ^vagina(e|l|lly|s)?$ ^vulva[elrs]?$ ^wank(?!le)
  whor(e|ing|ish) zoophili[ac]`);
var ANY_STEM = new RegExp(STEMS.join("|"));
var NOT_FOR_A_CLASSROOM = wordsOf(`
  bum butt cok cox fanny fcuk feck fook fux gay hell jew kill labia lust naked nob sod wang`);
var EVERYDAY_WORDS = wordsOf(`
  assess barf beanbag bluegum bong booby booty bung chug chunky clansman clansmen clanswoman clanswomen
  cockfight cocky cumquat diddle dipstick dong dope dumb eros faeces flange gables geez geezer idiot
  hobo jeez jig jigger kimchis kumquat looser loser mams muff muncher niggle niggled niggling nip nudger
  pansies pansy pollock puke puss reefer rigger scallywag slanty slave sloper slopy sooty spit
  spitter spunky squinty stringer stupid sucker swallower tang tinker torture triplex tuckahoe vomit
  welfare whacker whiz whop yank`);
var withPlurals = (words) => words.flatMap((word) => [word, `${word}s`, .../(o|z)$/.test(word) ? [`${word}es`] : []]);
var masked;
function isOffensive(word) {
  if (!masked) {
    const rated = Object.keys(cuss).filter((candidate) => cuss[candidate] === 2);
    masked = new Set(withPlurals([...rated, ...MORE_SLURS, ...MORE_COARSE_WORDS]));
    for (const everyday of withPlurals(EVERYDAY_WORDS)) masked.delete(everyday);
  }
  const small = word.toLowerCase();
  return masked.has(small) || ANY_STEM.test(small);
}
function withMask(word) {
  return isOffensive(word) ? word.charAt(0).padEnd(word.length, "\u2022") : word;
}
function wordsToAvoid() {
  const rated = Object.keys(cuss).filter((word) => cuss[word] !== 0);
  return [...rated, ...MORE_SLURS, ...NOT_FOR_A_CLASSROOM].filter(
    (word) => /^[a-z]{3,}$/.test(word)
  );
}

// web/api/words-types.ts
var choicesOf = (names) => Object.keys(names).filter((name) => name !== "usual");
var PUZZLE_KINDS = choicesOf(PuzzleKind);
var RULES = choicesOf(Rule);
var Q_RULES = choicesOf(QRule);
var ACCENTS = choicesOf(Accents);
var DIRECTION_NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
var TIMING_SECONDS = 5;

// web/picture/format.ts
var SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xFF\xD8\xFF/,
  pdf: /^%PDF-/,
  /** GIF, WebP, BMP, TIFF, and the family of AVIF and HEIC. */
  other: /^(GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|\0\0\0.ftyp(avi|he|mif))/s
};
function pictureFormatOf({ bytes }) {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return Object.keys(SIGNATURES).find((name) => SIGNATURES[name].test(start));
}
var hasPicture = ({ games, words }) => [games, words].some((file) => file && pictureFormatOf(file));

// web/worker/words-job.ts
var SLICE_SECONDS = 0.05;
var LONG_PASS_SECONDS = 1;
var WordsJob = class _WordsJob {
  summary;
  remote;
  constructor(remote, summary) {
    this.remote = remote;
    this.summary = summary;
  }
  /** Reads the files, and searches nothing. */
  static read(host, request, signal2) {
    return new Remote(host, "wordsSearch", request).useOnce(signal2, (it) => it.call("describe"));
  }
  /** Reads both files and makes one pass. An abort rejects at once, with the signal's reason. */
  static async start(host, request, { signal: signal2, onProgress, onRead, builtIn } = {}) {
    signal2?.throwIfAborted();
    const remote = new Remote(host, "wordsSearch", request);
    const stop = () => remote.close(signal2?.reason);
    signal2?.addEventListener("abort", stop);
    try {
      const description = await remote.call("describe");
      onRead?.(description);
      const { list } = description;
      if (builtIn && (list === "short" || list === "full")) {
        await remote.call("giveList", await builtIn(list));
      }
      for (; ; ) {
        const { done, fraction } = await remote.call("search", SLICE_SECONDS);
        if (done) return new _WordsJob(remote, await remote.call("summary"));
        onProgress?.({ fraction });
      }
    } catch (error) {
      remote.close(error);
      throw error;
    } finally {
      signal2?.removeEventListener("abort", stop);
    }
  }
  /** With an `area`, the hits are only those that cover a tile in it. */
  game(index, maxHits, area) {
    return this.remote.call("game", index, maxHits, area);
  }
  /** The indexes of the games in which `word` was found. */
  find(word) {
    return this.remote.call("find", word);
  }
  /** Whether a word counts in a game. It refuses text with digits or symbols, as `not-a-word`. */
  settle(game, typed) {
    return this.remote.call("settle", game, typed);
  }
  /** A word search as it stands after a player's strokes. */
  hunt(game, strokes) {
    return this.remote.call("hunt", game, strokes);
  }
  /** Each list is one player's words on a board. */
  scoreRound(game, lists) {
    return this.remote.call("scoreRound", game, lists);
  }
  /** What a path of the game's tiles spells. */
  spellPath(game, tiles) {
    return this.remote.call("spellPath", game, tiles);
  }
  /** Checks a contest entry against this search. It refuses a file that has no results. */
  judge(results, maxFaults) {
    return this.remote.call("judge", results, maxFaults);
  }
  /** The games file's text, with the tiles of one of the summary's near misses put right. */
  mended(near) {
    return this.remote.call("mended", near);
  }
  /** The timing of the passes made so far. */
  timing() {
    return this.remote.call("timing");
  }
  /**
   * Runs the contest's timing loop, during which other calls are still answered. An abort resolves
   * with the timing so far, and a later call goes on from there.
   */
  async time({ signal: signal2, onProgress } = {}) {
    let timing = await this.timing();
    if (timing.passes === 1 && timing.seconds - timing.indexSeconds >= LONG_PASS_SECONDS) {
      return timing;
    }
    while (timing.seconds < TIMING_SECONDS && !signal2?.aborted) {
      timing = await this.remote.call("repeat", SLICE_SECONDS);
      onProgress?.(timing);
    }
    return timing;
  }
  /** `results.txt` or JSON, with the average time of the passes made so far. */
  async *output(format, listsMissing = true) {
    const output = await this.remote.call("startOutput", format, listsMissing);
    for (; ; ) {
      const chunk = await this.remote.call("moreOutput", output);
      if (chunk.length === 0) return;
      yield chunk;
    }
  }
  close() {
    this.remote.close();
  }
};

// web/cli/pictures.ts
init_problem();

// web/picture/types.ts
var MAX_PAGES = 500;

// web/cli/pictures.ts
var pageOption = () => new Option("--page <n>", "the page of a PDF (default: the first with a grid)").argParser(
  wholeNumber(1, MAX_PAGES)
);
async function readPictures(host, request, page, signal2) {
  const { transcribe } = await Promise.resolve().then(() => (init_pictures_part(), pictures_part_exports));
  const read2 = await transcribe(host, request, {
    page,
    signal: signal2,
    onProgress({ page: page2, pageCount, fraction = 0 }) {
      const what = pageCount > 1 ? `page ${page2} of ${pageCount}` : "the picture";
      showProgress(`Reading ${what}: ${Math.floor(100 * fraction)}%`);
    }
  });
  const { transcript } = read2;
  if (page === void 0 && transcript && transcript.pageCount > 1) {
    showNotice(`read page ${transcript.page} of ${transcript.pageCount} (--page chooses another)`);
  }
  showWarnings(read2.warnings);
  return read2;
}
async function read(paths, options, signal2) {
  const { page, output = STANDARD_STREAM } = options;
  const files = await Promise.all(paths.map((path) => readInput(path, signal2)));
  const [games, list] = files;
  const text2 = files.find((file) => !pictureFormatOf(file));
  if (text2 || !games) throw refusal("not-a-picture", text2?.name ?? "", "this is no picture or PDF");
  await checkOutput(output, paths);
  const host = nodeHost(HOST_FILES);
  const { request } = await readPictures(host, { games, words: list }, page, signal2);
  async function* puzzle() {
    yield request.games.bytes;
    if (request.words) yield* [new TextEncoder().encode("\n"), request.words.bytes];
  }
  await writeOutput(output, puzzle(), signal2);
}
function addReadCommand(program2, signal2) {
  program2.command("read").summary("turn a picture or a PDF of a word search into text").description(
    "Writes the title, grid and list of a pictured word search as text, to mend or to keep."
  ).argument("<picture>", "a PNG, JPEG or PDF; - for standard input").argument("[list]", "another, that has its word list").addOption(pageOption()).option("-o, --output <file>", "write here, not to standard output").addHelpText(
    "after",
    examples(
      ["read photo.jpg -o puzzle.txt", "then mend it, and solve it with parlour words"],
      ["read book.pdf --page 12", "print one page's puzzle"]
    )
  ).action(
    (picture, list, options) => read(list === void 0 ? [picture] : [picture, list], options, signal2)
  );
}

// web/cli/words-puzzle.ts
var DEFAULT_WORDS = "words5.txt";
var unmaskOption = () => new Option("--unmask", "show the built-in list's offensive words in full");
function percent(fraction) {
  return `${Math.min(100, Math.floor(100 * fraction))}%`;
}
function checkArguments(command) {
  if (command.args.filter((path) => path === STANDARD_STREAM).length > 1) {
    command.error("error: only one file can come from standard input");
  }
  if (command.processedArgs.at(-1) !== void 0 && command.opts().fullList) {
    command.error("error: give a word file or --full-list, not both");
  }
}
function lineRange(text2) {
  const [, first, last] = /^(\d{1,10})-(\d{1,10})$/.exec(text2)?.map(Number) ?? [];
  if (first && last && first <= last) return [first, Math.min(last, 2 ** 31 - 1)];
  throw new InvalidArgumentError("It must be a first and a last line, such as 3-12.");
}
function addRuleOptions(command, kind) {
  const choice2 = (flag, meaning, names) => new Option(flag, meaning).choices(names);
  return command.addOption(
    choice2(
      "--kind <kind>",
      "gives the rules below; by default, from the files",
      PUZZLE_KINDS
    ).default(kind)
  ).addOption(choice2("--rule <rule>", "straight lines, or paths of touching tiles", RULES)).addOption(
    choice2(
      "--q <reading>",
      "a Q tile is Q or QU (a contest's), QU unless a U is next, Q, QU (a board's), or Q unless written Qu (a word search's)",
      Q_RULES
    )
  ).option(
    "--min-length <n>",
    "the fewest letters that score (default: 1, or 3 for boggle)",
    wholeNumber(1, GRID_MAX_SIDE)
  ).addOption(
    choice2("--accents <rule>", "forgive \xC9 for E but keep \xD1, keep both, or fold both", ACCENTS)
  );
}
function addListOptions(command) {
  return command.addOption(encodingOption()).option("--full-list", "use the whole built-in list, not only words up to five letters").hook("preAction", checkArguments);
}
function addPuzzleArguments(command, kind) {
  addRuleOptions(command, kind).argument(
    "[games]",
    "25 letters a line, grids, a grid and its words, or a picture or PDF of one; - for standard input",
    "games.txt"
  ).argument("[words]", "a word list (default: the grid's own, words5.txt, or a built-in list)").option("--size <WxH>", "the size of each grid, where the file is ambiguous", gridSize).option("--grid-lines <first-last>", "which lines are the grids, likewise", lineRange).addOption(pageOption());
  return addListOptions(command);
}
var LIST_NOTICES = {
  full: "no list was given, so using the full built-in list",
  short: `there is no ${DEFAULT_WORDS} here, so using the built-in list of words up to five letters (--full-list has longer ones)`
};
async function builtInList(name, signal2) {
  const file = await readInput(WORD_LISTS[name], signal2);
  return { ...file, name: `the ${name} built-in list`, form: "exact" };
}
async function readList(path, { encoding, fullList }, signal2) {
  const read2 = async (from) => ({ ...await readInput(from, signal2), encoding });
  if (fullList) return { words: await builtInList("full", signal2) };
  if (path !== void 0) return { words: await read2(path) };
  return existsSync(DEFAULT_WORDS) ? { spareWords: await read2(DEFAULT_WORDS) } : {};
}
async function searchPuzzle([gamesPath, givenPath], options, signal2, output = STANDARD_STREAM) {
  const { kind, rule, q, minLength, accents, size, gridLines, encoding, fullList } = options;
  const advice = "name a file, or make one with parlour roll";
  const games = { ...await readInput(gamesPath, signal2, advice), encoding };
  const lists = await readList(givenPath, options, signal2);
  await checkOutput(output, [gamesPath, givenPath ?? DEFAULT_WORDS, ...Object.values(WORD_LISTS)]);
  const host = nodeHost(HOST_FILES);
  const request = { games, ...lists, kind, rule, q, minLength, accents, size, gridLines };
  const job = await WordsJob.start(
    host,
    hasPicture(request) ? (await readPictures(host, request, options.page, signal2)).request : request,
    {
      signal: signal2,
      builtIn: (name) => builtInList(name, signal2),
      onProgress: ({ fraction }) => showProgress(`Searching: ${percent(fraction)}`)
    }
  );
  signal2.addEventListener("abort", () => job.close());
  const { list, warnings } = job.summary;
  const isDefault = list === "short" || list === "full";
  if (isDefault) showNotice(LIST_NOTICES[list]);
  showWarnings(warnings);
  const masks = (isDefault || fullList) && !options.unmask;
  return { job, gamesName: games.name, mask: masks ? withMask : (word) => word };
}

// web/cli/words-judge.ts
var FAULTS_LISTED = 1e5;
function judgementView2(judgement, mask, paint) {
  const { faults, faultCount, points, foundPoints, claimedPoints, agreesWithQ: q } = judgement;
  const lines = faults.map(({ kind, line, cause, word }) => {
    const label = paint("red", kind === "total" ? "wrong total" : kind);
    const shown2 = kind === "missing" ? cause.replace(word, mask(word)) : cause;
    return `${line ? `line ${line}: ` : ""}${label}: ${shown2}`;
  });
  if (faultCount > faults.length) lines.push(`and ${grouped(faultCount - faults.length)} more`);
  lines.push(`True score: ${counted(points, "point")}`);
  if (judgement.isRight) return `${[...lines, paint("green", "The entry is right.")].join("\n")}
`;
  const claim = claimedPoints === null ? "" : `, and claims ${grouped(claimedPoints)}`;
  const counts = Object.entries(judgement.faultsByKind).filter(([, count]) => count > 0).map(([kind, count]) => counted(count, FAULT_NOUNS[kind]));
  lines.push(
    `The entry finds ${grouped(foundPoints)}${claim}.`,
    paint("red", `The entry is wrong: ${counts.join(", ")}.`)
  );
  if (q) lines.push(`It is right under another reading of Q: --q ${q}`);
  return `${lines.join("\n")}
`;
}
function judgementJson({ isRight, faults, warnings: _, ...scores }) {
  const numbered = faults.map((fault) => ({
    ...fault,
    game: fault.game === null ? null : fault.game + 1
  }));
  return jsonLine({ right: isRight, ...scores, faults: numbered });
}
async function judgeSubmission2([resultsPath, ...puzzlePaths], options, signal2) {
  const results = { ...await readInput(resultsPath, signal2), encoding: options.encoding };
  const { job, mask } = await searchPuzzle(puzzlePaths, options, signal2);
  const judgement = await job.judge(results, FAULTS_LISTED);
  job.close();
  showWarnings(judgement.warnings);
  await print(
    options.json ? judgementJson(judgement) : judgementView2(judgement, mask, painterFor(process.stdout)),
    signal2
  );
  return judgement.isRight ? EXIT.done : EXIT.unsolved;
}
function addJudgeWordsCommand(judge, signal2) {
  const command = judge.command("words").summary("check a results.txt").description(
    "Lists an entry's false, missing and repeated lines and its wrong totals, and gives the true score. A game's lines may be in any order. The exit status is 1 if there is any fault."
  ).argument("<results>", "the entry, in the form of results.txt; - for standard input");
  addPuzzleArguments(command).addOption(unmaskOption()).option("--json", "print JSON").addHelpText(
    "after",
    examples(
      ["judge words results.txt", "against games.txt and words5.txt"],
      ["judge words entry.txt games.txt list.txt --q qu", "under another reading of Q"]
    )
  ).action(
    async (results, games, words, options) => {
      process.exitCode = await judgeSubmission2([results, games, words], options, signal2);
    }
  );
}

// web/cli/judge.ts
function addJudgeCommand(program2, signal2) {
  const judge = program2.command("judge").summary("check and score a contest entry").description(
    "Checks a contest entry and gives its true score. The exit status is 0 if all is right, 1 if the entry is wrong, and 2 for bad input."
  );
  addJudgeDeckCommand(judge, signal2);
  addJudgeWordsCommand(judge, signal2);
}

// web/cli/serve.ts
import { once as once2 } from "node:events";
import { posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";

// node_modules/sirv/build.mjs
import * as fs from "node:fs";
import { join as join3, normalize, resolve as resolve3, sep as sep2 } from "node:path";

// node_modules/totalist/sync/index.mjs
import { join as join2, resolve as resolve2 } from "path";
import { readdirSync, statSync as statSync2 } from "fs";
function totalist(dir, callback, pre = "") {
  dir = resolve2(".", dir);
  let arr = readdirSync(dir);
  let i = 0, abs, stats;
  for (; i < arr.length; i++) {
    abs = join2(dir, arr[i]);
    stats = statSync2(abs);
    stats.isDirectory() ? totalist(abs, callback, join2(pre, arr[i])) : callback(join2(pre, arr[i]), abs, stats);
  }
}

// node_modules/@polka/url/build.mjs
import * as qs from "node:querystring";
function parse2(req) {
  let raw = req.url;
  if (raw == null) return;
  let prev = req._parsedUrl;
  if (prev && prev.raw === raw) return prev;
  let pathname = raw, search3 = "", query, hash;
  if (raw.length > 1) {
    let idx = raw.indexOf("#", 1);
    if (idx !== -1) {
      hash = raw.substring(idx);
      pathname = raw.substring(0, idx);
    }
    idx = pathname.indexOf("?", 1);
    if (idx !== -1) {
      search3 = pathname.substring(idx);
      pathname = pathname.substring(0, idx);
      if (search3.length > 1) {
        query = qs.parse(search3.substring(1));
      }
    }
  }
  return req._parsedUrl = { pathname, search: search3, query, hash, raw };
}

// node_modules/mrmime/index.mjs
var mimes = {
  "3g2": "video/3gpp2",
  "3gp": "video/3gpp",
  "3gpp": "video/3gpp",
  "3mf": "model/3mf",
  "aac": "audio/aac",
  "ac": "application/pkix-attr-cert",
  "adp": "audio/adpcm",
  "adts": "audio/aac",
  "ai": "application/postscript",
  "aml": "application/automationml-aml+xml",
  "amlx": "application/automationml-amlx+zip",
  "amr": "audio/amr",
  "apng": "image/apng",
  "appcache": "text/cache-manifest",
  "appinstaller": "application/appinstaller",
  "appx": "application/appx",
  "appxbundle": "application/appxbundle",
  "asc": "application/pgp-keys",
  "atom": "application/atom+xml",
  "atomcat": "application/atomcat+xml",
  "atomdeleted": "application/atomdeleted+xml",
  "atomsvc": "application/atomsvc+xml",
  "au": "audio/basic",
  "avci": "image/avci",
  "avcs": "image/avcs",
  "avif": "image/avif",
  "aw": "application/applixware",
  "bdoc": "application/bdoc",
  "bin": "application/octet-stream",
  "bmp": "image/bmp",
  "bpk": "application/octet-stream",
  "btf": "image/prs.btif",
  "btif": "image/prs.btif",
  "buffer": "application/octet-stream",
  "ccxml": "application/ccxml+xml",
  "cdfx": "application/cdfx+xml",
  "cdmia": "application/cdmi-capability",
  "cdmic": "application/cdmi-container",
  "cdmid": "application/cdmi-domain",
  "cdmio": "application/cdmi-object",
  "cdmiq": "application/cdmi-queue",
  "cer": "application/pkix-cert",
  "cgm": "image/cgm",
  "cjs": "application/node",
  "class": "application/java-vm",
  "coffee": "text/coffeescript",
  "conf": "text/plain",
  "cpl": "application/cpl+xml",
  "cpt": "application/mac-compactpro",
  "crl": "application/pkix-crl",
  "css": "text/css",
  "csv": "text/csv",
  "cu": "application/cu-seeme",
  "cwl": "application/cwl",
  "cww": "application/prs.cww",
  "davmount": "application/davmount+xml",
  "dbk": "application/docbook+xml",
  "deb": "application/octet-stream",
  "def": "text/plain",
  "deploy": "application/octet-stream",
  "dib": "image/bmp",
  "disposition-notification": "message/disposition-notification",
  "dist": "application/octet-stream",
  "distz": "application/octet-stream",
  "dll": "application/octet-stream",
  "dmg": "application/octet-stream",
  "dms": "application/octet-stream",
  "doc": "application/msword",
  "dot": "application/msword",
  "dpx": "image/dpx",
  "drle": "image/dicom-rle",
  "dsc": "text/prs.lines.tag",
  "dssc": "application/dssc+der",
  "dtd": "application/xml-dtd",
  "dump": "application/octet-stream",
  "dwd": "application/atsc-dwd+xml",
  "ear": "application/java-archive",
  "ecma": "application/ecmascript",
  "elc": "application/octet-stream",
  "emf": "image/emf",
  "eml": "message/rfc822",
  "emma": "application/emma+xml",
  "emotionml": "application/emotionml+xml",
  "eps": "application/postscript",
  "epub": "application/epub+zip",
  "exe": "application/octet-stream",
  "exi": "application/exi",
  "exp": "application/express",
  "exr": "image/aces",
  "ez": "application/andrew-inset",
  "fdf": "application/fdf",
  "fdt": "application/fdt+xml",
  "fits": "image/fits",
  "g3": "image/g3fax",
  "gbr": "application/rpki-ghostbusters",
  "geojson": "application/geo+json",
  "gif": "image/gif",
  "glb": "model/gltf-binary",
  "gltf": "model/gltf+json",
  "gml": "application/gml+xml",
  "gpx": "application/gpx+xml",
  "gram": "application/srgs",
  "grxml": "application/srgs+xml",
  "gxf": "application/gxf",
  "gz": "application/gzip",
  "h261": "video/h261",
  "h263": "video/h263",
  "h264": "video/h264",
  "heic": "image/heic",
  "heics": "image/heic-sequence",
  "heif": "image/heif",
  "heifs": "image/heif-sequence",
  "hej2": "image/hej2k",
  "held": "application/atsc-held+xml",
  "hjson": "application/hjson",
  "hlp": "application/winhlp",
  "hqx": "application/mac-binhex40",
  "hsj2": "image/hsj2",
  "htm": "text/html",
  "html": "text/html",
  "ics": "text/calendar",
  "ief": "image/ief",
  "ifb": "text/calendar",
  "iges": "model/iges",
  "igs": "model/iges",
  "img": "application/octet-stream",
  "in": "text/plain",
  "ini": "text/plain",
  "ink": "application/inkml+xml",
  "inkml": "application/inkml+xml",
  "ipfix": "application/ipfix",
  "iso": "application/octet-stream",
  "its": "application/its+xml",
  "jade": "text/jade",
  "jar": "application/java-archive",
  "jhc": "image/jphc",
  "jls": "image/jls",
  "jp2": "image/jp2",
  "jpe": "image/jpeg",
  "jpeg": "image/jpeg",
  "jpf": "image/jpx",
  "jpg": "image/jpeg",
  "jpg2": "image/jp2",
  "jpgm": "image/jpm",
  "jpgv": "video/jpeg",
  "jph": "image/jph",
  "jpm": "image/jpm",
  "jpx": "image/jpx",
  "js": "text/javascript",
  "json": "application/json",
  "json5": "application/json5",
  "jsonld": "application/ld+json",
  "jsonml": "application/jsonml+json",
  "jsx": "text/jsx",
  "jt": "model/jt",
  "jxl": "image/jxl",
  "jxr": "image/jxr",
  "jxra": "image/jxra",
  "jxrs": "image/jxrs",
  "jxs": "image/jxs",
  "jxsc": "image/jxsc",
  "jxsi": "image/jxsi",
  "jxss": "image/jxss",
  "kar": "audio/midi",
  "ktx": "image/ktx",
  "ktx2": "image/ktx2",
  "less": "text/less",
  "lgr": "application/lgr+xml",
  "list": "text/plain",
  "litcoffee": "text/coffeescript",
  "log": "text/plain",
  "lostxml": "application/lost+xml",
  "lrf": "application/octet-stream",
  "m1v": "video/mpeg",
  "m21": "application/mp21",
  "m2a": "audio/mpeg",
  "m2t": "video/mp2t",
  "m2ts": "video/mp2t",
  "m2v": "video/mpeg",
  "m3a": "audio/mpeg",
  "m4a": "audio/mp4",
  "m4p": "application/mp4",
  "m4s": "video/iso.segment",
  "ma": "application/mathematica",
  "mads": "application/mads+xml",
  "maei": "application/mmt-aei+xml",
  "man": "text/troff",
  "manifest": "text/cache-manifest",
  "map": "application/json",
  "mar": "application/octet-stream",
  "markdown": "text/markdown",
  "mathml": "application/mathml+xml",
  "mb": "application/mathematica",
  "mbox": "application/mbox",
  "md": "text/markdown",
  "mdx": "text/mdx",
  "me": "text/troff",
  "mesh": "model/mesh",
  "meta4": "application/metalink4+xml",
  "metalink": "application/metalink+xml",
  "mets": "application/mets+xml",
  "mft": "application/rpki-manifest",
  "mid": "audio/midi",
  "midi": "audio/midi",
  "mime": "message/rfc822",
  "mj2": "video/mj2",
  "mjp2": "video/mj2",
  "mjs": "text/javascript",
  "mml": "text/mathml",
  "mods": "application/mods+xml",
  "mov": "video/quicktime",
  "mp2": "audio/mpeg",
  "mp21": "application/mp21",
  "mp2a": "audio/mpeg",
  "mp3": "audio/mpeg",
  "mp4": "video/mp4",
  "mp4a": "audio/mp4",
  "mp4s": "application/mp4",
  "mp4v": "video/mp4",
  "mpd": "application/dash+xml",
  "mpe": "video/mpeg",
  "mpeg": "video/mpeg",
  "mpf": "application/media-policy-dataset+xml",
  "mpg": "video/mpeg",
  "mpg4": "video/mp4",
  "mpga": "audio/mpeg",
  "mpp": "application/dash-patch+xml",
  "mrc": "application/marc",
  "mrcx": "application/marcxml+xml",
  "ms": "text/troff",
  "mscml": "application/mediaservercontrol+xml",
  "msh": "model/mesh",
  "msi": "application/octet-stream",
  "msix": "application/msix",
  "msixbundle": "application/msixbundle",
  "msm": "application/octet-stream",
  "msp": "application/octet-stream",
  "mtl": "model/mtl",
  "mts": "video/mp2t",
  "musd": "application/mmt-usd+xml",
  "mxf": "application/mxf",
  "mxmf": "audio/mobile-xmf",
  "mxml": "application/xv+xml",
  "n3": "text/n3",
  "nb": "application/mathematica",
  "nq": "application/n-quads",
  "nt": "application/n-triples",
  "obj": "model/obj",
  "oda": "application/oda",
  "oga": "audio/ogg",
  "ogg": "audio/ogg",
  "ogv": "video/ogg",
  "ogx": "application/ogg",
  "omdoc": "application/omdoc+xml",
  "onepkg": "application/onenote",
  "onetmp": "application/onenote",
  "onetoc": "application/onenote",
  "onetoc2": "application/onenote",
  "opf": "application/oebps-package+xml",
  "opus": "audio/ogg",
  "otf": "font/otf",
  "owl": "application/rdf+xml",
  "oxps": "application/oxps",
  "p10": "application/pkcs10",
  "p7c": "application/pkcs7-mime",
  "p7m": "application/pkcs7-mime",
  "p7s": "application/pkcs7-signature",
  "p8": "application/pkcs8",
  "pdf": "application/pdf",
  "pfr": "application/font-tdpfr",
  "pgp": "application/pgp-encrypted",
  "pkg": "application/octet-stream",
  "pki": "application/pkixcmp",
  "pkipath": "application/pkix-pkipath",
  "pls": "application/pls+xml",
  "png": "image/png",
  "prc": "model/prc",
  "prf": "application/pics-rules",
  "provx": "application/provenance+xml",
  "ps": "application/postscript",
  "pskcxml": "application/pskc+xml",
  "pti": "image/prs.pti",
  "qt": "video/quicktime",
  "raml": "application/raml+yaml",
  "rapd": "application/route-apd+xml",
  "rdf": "application/rdf+xml",
  "relo": "application/p2p-overlay+xml",
  "rif": "application/reginfo+xml",
  "rl": "application/resource-lists+xml",
  "rld": "application/resource-lists-diff+xml",
  "rmi": "audio/midi",
  "rnc": "application/relax-ng-compact-syntax",
  "rng": "application/xml",
  "roa": "application/rpki-roa",
  "roff": "text/troff",
  "rq": "application/sparql-query",
  "rs": "application/rls-services+xml",
  "rsat": "application/atsc-rsat+xml",
  "rsd": "application/rsd+xml",
  "rsheet": "application/urc-ressheet+xml",
  "rss": "application/rss+xml",
  "rtf": "text/rtf",
  "rtx": "text/richtext",
  "rusd": "application/route-usd+xml",
  "s3m": "audio/s3m",
  "sbml": "application/sbml+xml",
  "scq": "application/scvp-cv-request",
  "scs": "application/scvp-cv-response",
  "sdp": "application/sdp",
  "senmlx": "application/senml+xml",
  "sensmlx": "application/sensml+xml",
  "ser": "application/java-serialized-object",
  "setpay": "application/set-payment-initiation",
  "setreg": "application/set-registration-initiation",
  "sgi": "image/sgi",
  "sgm": "text/sgml",
  "sgml": "text/sgml",
  "shex": "text/shex",
  "shf": "application/shf+xml",
  "shtml": "text/html",
  "sieve": "application/sieve",
  "sig": "application/pgp-signature",
  "sil": "audio/silk",
  "silo": "model/mesh",
  "siv": "application/sieve",
  "slim": "text/slim",
  "slm": "text/slim",
  "sls": "application/route-s-tsid+xml",
  "smi": "application/smil+xml",
  "smil": "application/smil+xml",
  "snd": "audio/basic",
  "so": "application/octet-stream",
  "spdx": "text/spdx",
  "spp": "application/scvp-vp-response",
  "spq": "application/scvp-vp-request",
  "spx": "audio/ogg",
  "sql": "application/sql",
  "sru": "application/sru+xml",
  "srx": "application/sparql-results+xml",
  "ssdl": "application/ssdl+xml",
  "ssml": "application/ssml+xml",
  "stk": "application/hyperstudio",
  "stl": "model/stl",
  "stpx": "model/step+xml",
  "stpxz": "model/step-xml+zip",
  "stpz": "model/step+zip",
  "styl": "text/stylus",
  "stylus": "text/stylus",
  "svg": "image/svg+xml",
  "svgz": "image/svg+xml",
  "swidtag": "application/swid+xml",
  "t": "text/troff",
  "t38": "image/t38",
  "td": "application/urc-targetdesc+xml",
  "tei": "application/tei+xml",
  "teicorpus": "application/tei+xml",
  "text": "text/plain",
  "tfi": "application/thraud+xml",
  "tfx": "image/tiff-fx",
  "tif": "image/tiff",
  "tiff": "image/tiff",
  "toml": "application/toml",
  "tr": "text/troff",
  "trig": "application/trig",
  "ts": "video/mp2t",
  "tsd": "application/timestamped-data",
  "tsv": "text/tab-separated-values",
  "ttc": "font/collection",
  "ttf": "font/ttf",
  "ttl": "text/turtle",
  "ttml": "application/ttml+xml",
  "txt": "text/plain",
  "u3d": "model/u3d",
  "u8dsn": "message/global-delivery-status",
  "u8hdr": "message/global-headers",
  "u8mdn": "message/global-disposition-notification",
  "u8msg": "message/global",
  "ubj": "application/ubjson",
  "uri": "text/uri-list",
  "uris": "text/uri-list",
  "urls": "text/uri-list",
  "vcard": "text/vcard",
  "vrml": "model/vrml",
  "vtt": "text/vtt",
  "vxml": "application/voicexml+xml",
  "war": "application/java-archive",
  "wasm": "application/wasm",
  "wav": "audio/wav",
  "weba": "audio/webm",
  "webm": "video/webm",
  "webmanifest": "application/manifest+json",
  "webp": "image/webp",
  "wgsl": "text/wgsl",
  "wgt": "application/widget",
  "wif": "application/watcherinfo+xml",
  "wmf": "image/wmf",
  "woff": "font/woff",
  "woff2": "font/woff2",
  "wrl": "model/vrml",
  "wsdl": "application/wsdl+xml",
  "wspolicy": "application/wspolicy+xml",
  "x3d": "model/x3d+xml",
  "x3db": "model/x3d+fastinfoset",
  "x3dbz": "model/x3d+binary",
  "x3dv": "model/x3d-vrml",
  "x3dvz": "model/x3d+vrml",
  "x3dz": "model/x3d+xml",
  "xaml": "application/xaml+xml",
  "xav": "application/xcap-att+xml",
  "xca": "application/xcap-caps+xml",
  "xcs": "application/calendar+xml",
  "xdf": "application/xcap-diff+xml",
  "xdssc": "application/dssc+xml",
  "xel": "application/xcap-el+xml",
  "xenc": "application/xenc+xml",
  "xer": "application/patch-ops-error+xml",
  "xfdf": "application/xfdf",
  "xht": "application/xhtml+xml",
  "xhtml": "application/xhtml+xml",
  "xhvml": "application/xv+xml",
  "xlf": "application/xliff+xml",
  "xm": "audio/xm",
  "xml": "text/xml",
  "xns": "application/xcap-ns+xml",
  "xop": "application/xop+xml",
  "xpl": "application/xproc+xml",
  "xsd": "application/xml",
  "xsf": "application/prs.xsf+xml",
  "xsl": "application/xml",
  "xslt": "application/xml",
  "xspf": "application/xspf+xml",
  "xvm": "application/xv+xml",
  "xvml": "application/xv+xml",
  "yaml": "text/yaml",
  "yang": "application/yang",
  "yin": "application/yin+xml",
  "yml": "text/yaml",
  "zip": "application/zip"
};
function lookup(extn) {
  let tmp = ("" + extn).trim().toLowerCase();
  let idx = tmp.lastIndexOf(".");
  return mimes[!~idx ? tmp : tmp.substring(++idx)];
}

// node_modules/sirv/build.mjs
var noop = () => {
};
function isMatch(uri, arr) {
  for (let i = 0; i < arr.length; i++) {
    if (arr[i].test(uri)) return true;
  }
}
function toAssume(uri, extns) {
  let i = 0, x, len = uri.length - 1;
  if (uri.charCodeAt(len) === 47) {
    uri = uri.substring(0, len);
  }
  let arr = [], tmp = `${uri}/index`;
  for (; i < extns.length; i++) {
    x = extns[i] ? `.${extns[i]}` : "";
    if (uri) arr.push(uri + x);
    arr.push(tmp + x);
  }
  return arr;
}
function viaCache(cache, uri, extns) {
  let i = 0, data, arr = toAssume(uri, extns);
  for (; i < arr.length; i++) {
    if (data = cache[arr[i]]) return data;
  }
}
function viaLocal(dir, isEtag, uri, extns) {
  let i = 0, arr = toAssume(uri, extns);
  let abs, stats, name, headers;
  for (; i < arr.length; i++) {
    abs = normalize(
      join3(dir, name = arr[i])
    );
    if (abs.startsWith(dir) && fs.existsSync(abs)) {
      stats = fs.statSync(abs);
      if (stats.isDirectory()) continue;
      headers = toHeaders(name, stats, isEtag);
      headers["Cache-Control"] = isEtag ? "no-cache" : "no-store";
      return { abs, stats, headers };
    }
  }
}
function is404(req, res) {
  return res.statusCode = 404, res.end();
}
function send(req, res, file, stats, headers) {
  let code = 200, tmp, opts = {};
  headers = { ...headers };
  for (let key in headers) {
    tmp = res.getHeader(key);
    if (tmp) headers[key] = tmp;
  }
  if (tmp = res.getHeader("content-type")) {
    headers["Content-Type"] = tmp;
  }
  if (req.headers.range) {
    code = 206;
    let [x, y] = req.headers.range.replace("bytes=", "").split("-");
    let end = opts.end = parseInt(y, 10) || stats.size - 1;
    let start = opts.start = parseInt(x, 10) || 0;
    if (end >= stats.size) {
      end = stats.size - 1;
    }
    if (start >= stats.size) {
      res.setHeader("Content-Range", `bytes */${stats.size}`);
      res.statusCode = 416;
      return res.end();
    }
    headers["Content-Range"] = `bytes ${start}-${end}/${stats.size}`;
    headers["Content-Length"] = end - start + 1;
    headers["Accept-Ranges"] = "bytes";
  }
  res.writeHead(code, headers);
  fs.createReadStream(file, opts).pipe(res);
}
var ENCODING = {
  ".br": "br",
  ".gz": "gzip"
};
function toHeaders(name, stats, isEtag) {
  let enc = ENCODING[name.slice(-3)];
  let ctype = lookup(name.slice(0, enc && -3)) || "";
  if (ctype === "text/html") ctype += ";charset=utf-8";
  let headers = {
    "Content-Length": stats.size,
    "Content-Type": ctype,
    "Last-Modified": stats.mtime.toUTCString()
  };
  if (enc) headers["Content-Encoding"] = enc;
  if (isEtag) headers["ETag"] = `W/"${stats.size}-${stats.mtime.getTime()}"`;
  return headers;
}
function build_default(dir, opts = {}) {
  dir = resolve3(dir || ".");
  let isNotFound = opts.onNoMatch || is404;
  let setHeaders = opts.setHeaders || noop;
  let extensions = opts.extensions || ["html", "htm"];
  let gzips = opts.gzip && extensions.map((x) => `${x}.gz`).concat("gz");
  let brots = opts.brotli && extensions.map((x) => `${x}.br`).concat("br");
  const FILES = {};
  let fallback = "/";
  let isEtag = !!opts.etag;
  let isSPA = !!opts.single;
  if (typeof opts.single === "string") {
    let idx = opts.single.lastIndexOf(".");
    fallback += !!~idx ? opts.single.substring(0, idx) : opts.single;
  }
  let ignores = [];
  if (opts.ignores !== false) {
    ignores.push(/[/]([A-Za-z\s\d~$._-]+\.\w+){1,}$/);
    if (opts.dotfiles) ignores.push(/\/\.\w/);
    else ignores.push(/\/\.well-known/);
    [].concat(opts.ignores || []).forEach((x) => {
      ignores.push(new RegExp(x, "i"));
    });
  }
  let cc = opts.maxAge != null && `public,max-age=${opts.maxAge}`;
  if (cc && opts.immutable) cc += ",immutable";
  else if (cc && opts.maxAge === 0) cc += ",must-revalidate";
  if (!opts.dev) {
    totalist(dir, (name, abs, stats) => {
      if (/\.well-known[\\+\/]/.test(name)) {
      } else if (!opts.dotfiles && /(^\.|[\\+|\/+]\.)/.test(name)) return;
      let headers = toHeaders(name, stats, isEtag);
      if (cc) headers["Cache-Control"] = cc;
      FILES["/" + name.normalize().replace(/\\+/g, "/")] = { abs, stats, headers };
    });
  }
  let lookup2 = opts.dev ? viaLocal.bind(0, dir + sep2, isEtag) : viaCache.bind(0, FILES);
  return function(req, res, next) {
    let extns = [""];
    let pathname = parse2(req).pathname;
    let val = req.headers["accept-encoding"] || "";
    if (gzips && val.includes("gzip")) extns.unshift(...gzips);
    if (brots && /(br|brotli)/i.test(val)) extns.unshift(...brots);
    extns.push(...extensions);
    if (pathname.indexOf("%") !== -1) {
      try {
        pathname = decodeURI(pathname);
      } catch (err) {
      }
    }
    let data = lookup2(pathname, extns) || isSPA && !isMatch(pathname, ignores) && lookup2(fallback, extns);
    if (!data) return next ? next() : isNotFound(req, res);
    if (isEtag && req.headers["if-none-match"] === data.headers["ETag"]) {
      res.writeHead(304);
      return res.end();
    }
    if (gzips || brots) {
      res.setHeader("Vary", "Accept-Encoding");
    }
    setHeaders(res, pathname, data.stats);
    send(req, res, data.abs, data.stats, data.headers);
  };
}

// web/cli/serve.ts
var LOOPBACK = "127.0.0.1";
var USUAL_PORT = 8052;
var ANY_FREE_PORT = 0;
var PATIENCE_MS = 5e3;
var PAGE_MARK = "<title>Parlour</title>";
function isOutsideSite(url) {
  const path = percentDecoded(url.replace(/\?.*/s, "")).replaceAll("\\", "/");
  return /\/(node|library)(\/|$)/i.test(posix.normalize(path));
}
function siteHandler() {
  const serveFile = build_default(SITE_FOLDER, { dev: true, etag: true });
  return (request, response) => {
    const notFound = () => void response.writeHead(404).end("Not found\n");
    delete request.headers.range;
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (isOutsideSite(request.url ?? "")) {
      notFound();
    } else {
      serveFile(request, response, notFound);
    }
  };
}
async function listen(server, port, mayBeTaken = false) {
  try {
    await once2(server.listen(port, LOOPBACK), "listening");
    return true;
  } catch (error) {
    if (mayBeTaken && systemCodeOf(error) === "EADDRINUSE") return false;
    throw explained(error, `port ${port}`, "opened");
  }
}
var addressAt = (port) => `http://${LOOPBACK}:${port}/`;
async function isParlourAt(port) {
  const signal2 = AbortSignal.timeout(PATIENCE_MS);
  const page = await fetch(addressAt(port), { signal: signal2, redirect: "manual" }).then((reply) => reply.text()).catch(() => "");
  return page.includes(PAGE_MARK);
}
async function serve(port, signal2) {
  const { createServer } = await import("node:http");
  const server = createServer(siteHandler());
  if (!await listen(server, port ?? USUAL_PORT, port === void 0)) {
    if (await isParlourAt(USUAL_PORT)) {
      await print(`${addressAt(USUAL_PORT)}
`);
      showNotice("Parlour is already being served at that address, where your saved work is");
      return;
    }
    await listen(server, ANY_FREE_PORT);
    showNotice(
      `another program has port ${USUAL_PORT}. Work saved at ${addressAt(USUAL_PORT)} will not be at this address, and what you save here is found again only on the same port`
    );
  }
  await print(`${addressAt(server.address().port)}
`);
  showAside("Open that address in a browser. Ctrl-C stops the server.");
  await once2(server, "close", { signal: signal2 });
}
function addServeCommand(program2, signal2) {
  program2.command("serve").summary("serve the page on this computer").description("Serves the page to this computer alone, and prints its address.").option(
    "--port <port>",
    `0 for any free one (default: ${USUAL_PORT}, or a free one if another program has that)`,
    wholeNumber(0, 65535)
  ).addHelpText(
    "after",
    examples(["serve", "then open the address"], ["serve --port 3000", "on a port of your own"])
  ).action(({ port }) => serve(port, signal2));
}

// web/worker/best-board.ts
var SLICE_SECONDS2 = 0.1;
var SLICE_GROWTH_SECONDS = 0.01;
async function findBest(host, request, options) {
  const { seconds: seconds2, workers = host.cores, signal: signal2, builtIn, onProgress } = options;
  signal2?.throwIfAborted();
  const end = performance.now() + seconds2 * 1e3;
  const secondsLeft = () => (end - performance.now()) / 1e3;
  const team = Array.from(
    { length: Math.min(workers, host.cores) },
    () => new Remote(host, "boardSearch", request)
  );
  const tried = team.map(() => 0);
  let best;
  async function work(remote, worker) {
    const description = await remote.call("describe");
    const { list } = description;
    if (builtIn && (list === "short" || list === "full")) {
      await remote.call("giveList", await builtIn(list));
    }
    const warnings = await remote.call("begin", worker);
    for (let turn = 0; ; turn++) {
      const slice = Math.min(turn * SLICE_GROWTH_SECONDS, SLICE_SECONDS2, secondsLeft());
      const { board, isDone } = await remote.call("search", slice);
      tried[worker] = board.boardsTried;
      const leader = best && best.board.points >= board.points ? best.board : board;
      const boardsTried = tried.reduce((sum, boards) => sum + boards);
      best = { board: { ...leader, boardsTried }, description, warnings };
      onProgress?.(best);
      if (isDone || secondsLeft() <= 0) return;
    }
  }
  const stop = () => {
    for (const remote of team) remote.close(signal2?.reason);
  };
  signal2?.addEventListener("abort", stop);
  try {
    await Promise.all(team.map(work));
  } catch (error) {
    if (!signal2?.aborted) throw error;
  } finally {
    signal2?.removeEventListener("abort", stop);
    stop();
  }
  if (!best) throw signal2?.reason;
  return best;
}

// web/cli/best.ts
var MOST_WORKERS = 1024;
function boardSize(text2) {
  const size = gridSize(text2);
  if (Math.max(size.width, size.height) <= BEST_MAX_SIDE) return size;
  throw new InvalidArgumentError(`It may be up to ${BEST_MAX_SIDE}x${BEST_MAX_SIDE}.`);
}
function numbersIn(text2) {
  const [, first, last = first] = /^(\d{1,2})(?:-(\d{1,2}))?$/.exec(text2) ?? [];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, at) => Number(first) + at);
}
function places(text2, earlier = []) {
  const [xs = [], ys = [], extra] = text2.split(",").map((part) => numbersIn(part.trim()));
  if (xs.length > 0 && ys.length > 0 && !extra) {
    return [...earlier, ...ys.flatMap((y) => xs.map((x) => ({ x, y })))];
  }
  throw new InvalidArgumentError(
    "It must be an x and a y from 0, such as 2,1 or, for a row, 0-3,0."
  );
}
function showReading({ description: { list }, warnings }) {
  if (list === "short" || list === "full") showNotice(LIST_NOTICES[list]);
  showWarnings(warnings);
}
function showStanding({ board: { points, boardsTried, text: text2 } }) {
  const tiles = harmless(text2.trim().replaceAll(" ", "").replaceAll("\n", "/"));
  showProgress(`Best of ${counted(boardsTried, "board")}: ${counted(points, "point")}, ${tiles}`);
}
async function search(path, options, signal2) {
  const { kind, rule, q, minLength, accents, size, encoding, from, game = 1, seed, time } = options;
  const games = from === void 0 ? void 0 : { ...await readInput(from, signal2), encoding };
  const lists = await readList(path, options, signal2);
  let isFirstReport = true;
  const { board, description } = await findBest(
    nodeHost(HOST_FILES),
    {
      games,
      ...lists,
      kind,
      rule,
      q,
      minLength,
      accents,
      size,
      game: game - 1,
      locked: options.lock,
      seed
    },
    {
      // Start-up counts, unless it was a long wait for input.
      seconds: Math.max(time - process.uptime(), time / 2),
      workers: options.workers,
      signal: signal2,
      builtIn: (name) => builtInList(name, signal2),
      onProgress(soFar) {
        if (isFirstReport) showReading(soFar);
        isFirstReport = false;
        showStanding(soFar);
      }
    }
  );
  const { startPoints, ...best } = board;
  if (options.json)
    return print(
      jsonLine({ ...best, ...games && { startPoints }, rules: description.rules, seed })
    );
  await print(best.text);
  const start = games ? `; the given board has ${counted(startPoints, "point")}` : "";
  showNotice(
    `the best found among ${counted(best.boardsTried, "board")} has ${counted(best.points, "point")}${start}`
  );
}
function checkOptions(command, path, options) {
  if (options.from === void 0 && (options.lock || options.game)) {
    command.error(
      `error: ${options.lock ? "--lock" : "--game"} needs a board; name its file with --from`
    );
  }
  if (options.from === STANDARD_STREAM && path === STANDARD_STREAM) {
    command.error("error: only one file can come from standard input");
  }
}
function addBestCommand(program2, signal2) {
  const command = program2.command("best").summary("search for the board that scores most").description(
    "Searches for the highest-scoring board, under the classic rule unless told otherwise, and prints the best that it finds as a games file. Ctrl-C prints the best so far."
  ).argument("[words]", "a word list (default: a built-in list, or for lines words5.txt)").option("--size <WxH>", "of the board (default: 4x4, or 5x5 for lines)", boardSize).option("--from <games>", "start from the board in this file; - for standard input").option(
    "--game <n>",
    "which of that file's boards (default: 1)",
    wholeNumber(1, GAMES_MAX_COUNT)
  ).option("--lock <x,y>", "keep this tile of it, or these: 0-3,0; may be repeated", places).option("--time <seconds>", "how long to search, start-up included", seconds, DEFAULT_SECONDS).option("--workers <n>", "the most threads (default: one a core)", wholeNumber(1, MOST_WORKERS)).addOption(seedOption("the same seed tries the same boards, in the same order")).option("--json", "print JSON");
  addListOptions(addRuleOptions(command)).addHelpText(
    "after",
    examples(
      ["best", "a Boggle board, by the built-in list"],
      ["best list.txt --size 5x5 --time 60", "a larger one, by your own list"],
      ["best --rule lines > games.txt", "a game for the contest"],
      ["best --from board.txt --lock 0-3,0", "improve a board, and keep its top row"]
    )
  ).action(async (path, options) => {
    checkOptions(command, path, options);
    await search(path, options, signal2);
    if (signal2.aborted) process.exitCode = EXIT.interrupted;
  });
}

// web/cli/make.ts
init_problem();

// web/api/words-making.ts
var LEVELS = ["easy", "medium", "hard"];
var LISTS = ["one", "headings", "rows", "columns"];
function warningsOf({ puzzles }) {
  const all = puzzles.flatMap(({ warnings }) => warnings);
  return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}

// web/paper/page-size.ts
var PAPERS = ["a4", "letter"];

// web/cli/make.ts
var OTHER_FORMATS = /\.(svgz?|png|jpe?g|gif|webp|bmp|tiff?|avif|heic|e?ps|html?|xml|docx?|odt|rtf|xlsx?|ods|[ct]sv|pptx?|tex|epub|zip)$/i;
var isPdf = ({ output = "" }) => /\.pdf$/i.test(output);
function directionList(text2) {
  const names = text2.toUpperCase().match(/[^\s,]+/g);
  if (names?.every((name) => DIRECTION_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`It must be one or more of ${DIRECTION_NAMES.join(",")}.`);
}
function choice(flags, description, names) {
  const option = new Option(flags, description).choices(names);
  const check2 = option.parseArg;
  return option.argParser((text2, previous) => check2(text2.toLowerCase(), previous));
}
function checkOptions2(options, command) {
  const [ending] = options.output?.match(OTHER_FORMATS) ?? [];
  if (ending)
    command.error(`error: ${ending} cannot be written; give -o FILE.pdf, or FILE.txt for text`);
  if (/\.json$/i.test(options.output ?? "") && !options.json)
    command.error("error: give --json to write JSON, or -o FILE.txt for text");
  if (isPdf(options) && options.json) command.error("error: --json cannot be written as a PDF");
  if (!isPdf(options) && (options.paper || options.title !== void 0 || options.lowerCase))
    command.error("error: --paper, --title and --lower-case are for a PDF; give -o FILE.pdf");
}
async function* written(puzzles, options, signal2) {
  const { paper, title, lowerCase, json } = options;
  if (isPdf(options)) {
    const { writePdf } = await Promise.resolve().then(() => (init_pdf_part(), pdf_part_exports));
    yield await writePdf(puzzles, { paper, title, isLowerCase: lowerCase, signal: signal2 });
    return;
  }
  for (const [index, { warnings: _, text: text2, ...puzzle }] of puzzles.entries())
    yield new TextEncoder().encode(json ? jsonLine(puzzle) : (index > 0 ? "\n" : "") + text2);
}
async function make(path, options, signal2) {
  const { output = STANDARD_STREAM, encoding, seed } = options;
  if (options.output) await checkOutput(output, [path]);
  const words = { ...await readInput(path, signal2), encoding };
  const book = await new Remote(nodeHost(HOST_FILES), "wordTools").useOnce(
    signal2,
    (tools) => tools.call("make", { ...options, words }, wordsToAvoid())
  );
  const { puzzles, failures, listCount } = book;
  const [first] = puzzles;
  if (!first && listCount === 1 && failures[0]) throw new ParlourError(failures[0].problem);
  showWarnings(warningsOf(book));
  for (const { problem } of failures) showProblem(problem);
  if (failures.length > 0) process.exitCode = EXIT.unsolved;
  if (!first) return;
  await writeOutput(output, written(puzzles, options, signal2), signal2);
  showAside(
    puzzles.length === 1 ? `${first.width}x${first.height}; --seed ${seed} makes it again` : `${counted(puzzles.length, "puzzle")}; --seed ${seed} makes them again`
  );
}
function addMakeCommand(program2, signal2) {
  program2.command("make").summary("make a word search, a class set or a book").description(
    "Prints a word search that has each listed word once: the grid, a blank line and the words. Each titled list, or each row or column of a CSV, gets a puzzle of its own. A list that does not fit is named, the rest are made, and the exit status is 1."
  ).argument("<list>", "the words to hide; - for standard input").addOption(
    choice("--level <level>", "right and down; diagonals too; or all ways, with decoys", LEVELS)
  ).option("--size <WxH>", "such as 10 or 12x10 (default: a comfortable square)", gridSize).option("--directions <list>", "such as E,S,SE (default: the level's, or all)", directionList).option("--message <text>", "for the leftover letters to spell").option("--copies <count>", "different grids of each list", wholeNumber(1, COPIES_MAX_COUNT)).addOption(choice("--lists <parting>", "how the file parts into lists", LISTS)).addOption(seedOption()).option("-o, --output <file>", "write there; FILE.pdf gets the sheets, then their keys").addOption(choice("--paper <size>", "of the PDF (default: a4)", PAPERS)).option("--title <text>", "of the PDF's sheets, or of a book of several lists").option("--lower-case", "set the PDF in small letters").option("--json", "print JSON, with where each word is").addOption(encodingOption()).addHelpText(
    "after",
    examples(
      ["make list.txt > puzzle.txt", "a puzzle, which parlour words solves"],
      ["make list.txt --level easy --size 10", "an easy one"],
      ['make list.txt --message "Well done"', "one with a hidden message"],
      ["make list.txt --copies 25 -o class.pdf", "a class set, with keys"],
      ["make themes.csv -o book.pdf", "a puzzle for each theme"]
    )
  ).action((list, options, command) => {
    checkOptions2(options, command);
    return make(list, options, signal2);
  });
}

// web/api/book.ts
init_problem();
function misfitFailure({ leftOut, sizeThatFits }, request) {
  const shown2 = (size) => `${size?.width}x${size?.height}`;
  const lack = request.message ? "the message" : "filler that repeats no word";
  const what = leftOut.length > 0 ? leftOut.map((word) => `"${word}"`).join(", ") : lack;
  const cause = `${shown2(request.size)} has no room for ${what}; ${shown2(sizeThatFits)} would do`;
  return { problem: refusal("words-do-not-fit", request.words.name, cause).problem, sizeThatFits };
}
function open2(engine, request, avoided) {
  const { words, size, directions = [], message } = request;
  const book = engine.exports.book_open(
    engine.session,
    engine.putText(words),
    Form[words.form ?? "file"],
    Lists[request.lists ?? "auto"],
    request.copies ?? 1,
    message ? engine.putText(message) : 0,
    size?.width ?? 0,
    size?.height ?? 0,
    Level[request.level ?? "usual"],
    directions.reduce((bits, name) => bits | 1 << DIRECTION_NAMES.indexOf(name), 0),
    request.seed,
    ...engine.put(`${avoided.join(" ")} `)
  );
  engine.check(book);
  return book;
}
function makeBook(engine, request, avoided) {
  const { exports, session } = engine;
  const book = open2(engine, request, avoided);
  const shape = engine.replyJson();
  const puzzles = [];
  const failures = [];
  let fileWarnings = engine.takeWarnings();
  function makeCopies(list) {
    engine.check(exports.book_take_list(session, book, list));
    const listWarnings = engine.takeWarnings();
    for (let copy = 0; copy < (request.copies ?? 1); copy++) {
      const made = engine.scoped(() => {
        engine.check(exports.book_make_copy(session, book));
        return { ...engine.replyJson(), warnings: engine.takeWarnings() };
      });
      if ("leftOut" in made) return misfitFailure(made, request);
      puzzles.push({ ...made, warnings: [...fileWarnings, ...listWarnings, ...made.warnings] });
      fileWarnings = [];
    }
    return void 0;
  }
  function naming(list, problem) {
    if (shape.listCount === 1) return problem;
    engine.check(exports.book_write_title(session, book));
    const title = engine.replyText();
    return {
      ...problem,
      cause: `in ${title ? `"${title}"` : `list ${list + 1}`}, ${problem.cause}`
    };
  }
  for (let list = 0; list < shape.listCount; list++) {
    engine.scoped(() => {
      let failure;
      try {
        failure = makeCopies(list);
      } catch (error) {
        if (!(error instanceof ParlourError) || error.problem.code === "no-message") throw error;
        failure = { problem: error.problem };
      }
      if (failure) failures.push({ ...failure, problem: naming(list, failure.problem) });
    });
  }
  return { ...shape, puzzles, failures };
}

// web/api/words-tools.ts
var WordTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  /** The text of a games file, rolled with dice. Each board is a line. */
  roll({ count, seed, side = BIG_BOGGLE_SIDE }) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_roll(engine.session, side, count, seed));
      return engine.replyText();
    });
  }
  /** `avoided` is `wordsToAvoid()`. Callers pass it so that a page has one copy, not two. */
  make(request, avoided) {
    return this.engine.scoped(() => makeBook(this.engine, request, avoided));
  }
};

// web/cli/roll.ts
function boardSide(text2) {
  const { width, height } = gridSize(text2);
  if (width === height && (width === BOGGLE_SIDE || width === BIG_BOGGLE_SIDE)) return width;
  throw new InvalidArgumentError("There are dice for 4x4 and 5x5.");
}
function addRollCommand(program2) {
  program2.command("roll").summary("print games rolled with Boggle dice").description(
    "Prints games rolled with dice, one a line: 5x5 with Big Boggle's, or 4x4 with Boggle's."
  ).option("--count <n>", "how many games", wholeNumber(1, GAMES_MAX_COUNT), 100).option("--size <WxH>", "4x4 or 5x5 (default: 5x5)", boardSide).addOption(seedOption()).addHelpText(
    "after",
    examples(
      ["roll > games.txt", "a hundred games"],
      ["roll --count 1 --seed 7", "one game, repeatably"],
      ["roll --count 1 --size 4x4", "a Boggle board"]
    )
  ).action(
    ({ count, seed, size }) => print(new WordTools(nodeHost(HOST_FILES).module).roll({ count, seed, side: size }))
  );
}

// web/cli/settle.ts
init_problem();

// web/cli/words-views.ts
function shown(entry) {
  return /^[a-z]+$/i.test(entry) ? entry.toUpperCase() : harmless(entry);
}
function gridView({ width, height, tiles, hits }, paint) {
  const covered = new Set(hits.flatMap((hit) => hit.tiles));
  const margin = String(height - 1).length;
  const columns = Array.from({ length: width }, (_, x) => x);
  const cellWidth = tiles.reduce(
    (most, { length }) => Math.max(most, length),
    String(width - 1).length
  );
  const cell = (text2) => String(text2).padStart(cellWidth);
  const tile = (index) => {
    const letters = cell(tiles[index] || ".");
    return covered.has(index) ? paint("green", letters) : paint("dim", letters.toLowerCase());
  };
  const rows = Array.from({ length: height }, (_, y) => {
    const tiles2 = columns.map((x) => tile(y * width + x));
    return `${paint("dim", String(y).padStart(margin))}  ${tiles2.join(" ")}
`;
  });
  return `${" ".repeat(margin)}  ${paint("dim", columns.map(cell).join(" "))}
${rows.join("")}`;
}
function inColumns(items, screenWidth) {
  const width = items.reduce((widest, item) => Math.max(widest, item.length), 0) + 4;
  const rowCount = Math.ceil(items.length / Math.max(1, Math.floor(screenWidth / width)));
  const rows = new Array(rowCount).fill("");
  items.forEach((item, index) => {
    rows[index % rowCount] += item.padEnd(width);
  });
  return rows.map((row) => `${row.trimEnd()}
`).join("");
}
function placeView({
  x,
  y,
  direction,
  path
}) {
  const steps = [...path ?? String(direction)].map((step) => DIRECTION_NAMES[Number(step) - 1]);
  return `${x},${y} ${steps.join(" ")}`;
}
function hitsView({ hits, hitCount }, mask, screenWidth) {
  const longest = hits.reduce((most, { entry }) => Math.max(most, entry.length), 0);
  const items = hits.map((hit) => `${mask(shown(hit.entry)).padEnd(longest)} ${placeView(hit)}`);
  const more = hitCount > hits.length ? `and ${grouped(hitCount - hits.length)} more
` : "";
  return inColumns(items, screenWidth) + more;
}
function nearView(miss, { tiles, width }) {
  const mends = miss.mends.map(
    ({ tile, letter }) => `${tiles[tile]} at ${tile % width},${Math.floor(tile / width)} were ${letter}`
  );
  return `Nearly: ${shown(miss.entry)} ${placeView(miss)}, if ${harmless(mends.join(" and "))}
`;
}
function remainsView(game, { near }) {
  const { missing: missing2, missingCount, leftover } = game;
  const words = missingCount > missing2.length ? counted(missingCount, "word") : missing2.map(shown).join(", ");
  const nearly = near.map((miss) => nearView(miss, game)).join("");
  return `Not found: ${words || "none"}
${nearly}Letters left over: ${leftover || "none"}
`;
}
function gameView(number, game, summary, mask, stream) {
  const paint = painterFor(stream);
  const totals = `${counted(game.hitCount, "occurrence")}, ${counted(game.points, "point")}`;
  const parts = [
    summary.title && `${paint("bold", harmless(summary.title))}
`,
    `${paint("bold", `Game ${number}`)}: ${totals}
`,
    gridView(game, paint),
    hitsView(game, mask, stream.columns || 80),
    remainsView(game, summary)
  ];
  return parts.filter(Boolean).join("\n");
}

// web/cli/settle.ts
function verdictView({ verdict, word, list, needsPlainQ, minLength, hit }) {
  if (verdict === "too-short") return `${word} is too short: a word needs ${minLength} letters`;
  if (!hit) {
    const ruling = verdict === "untraceable" ? `${word} cannot be traced, though it is in ${list}` : `${word} is not in ${list}, nor can it be traced`;
    return needsPlainQ ? `${ruling}; it could be traced with a plain Q (--q plain)` : ruling;
  }
  return verdict === "good" ? `${word} is good, for ${counted(hit.score, "point")}: ${placeView(hit)} (it is in ${list})` : `${word} is not in ${list}, though it can be traced: ${placeView(hit)}`;
}
async function settle([word, ...paths], options, signal2) {
  if (word.trim() === "") throw refusal("not-a-word", "", "the word is empty");
  const { job, gamesName } = await searchPuzzle(paths, options, signal2);
  const gameCount = job.summary.games.points.length;
  if (options.game > gameCount) {
    const cause = `there is no game ${options.game} among its ${counted(gameCount, "game")}`;
    throw refusal("no-such-game", gamesName, cause);
  }
  const settlement = await job.settle(options.game - 1, word);
  job.close();
  const isGood = settlement.verdict === "good";
  const view = painterFor(process.stdout)(
    isGood ? "green" : "red",
    harmless(verdictView(settlement))
  );
  await print(options.json ? jsonLine(settlement) : `${view}
`);
  return isGood ? EXIT.done : EXIT.unsolved;
}
function addSettleCommand(program2, signal2) {
  const command = program2.command("settle").summary("say whether a word counts on a board").description(
    "Says whether a word is good, not in the list, cannot be traced or is too short. The exit status is 0 only if it is good."
  ).argument("<word>", "the word in dispute");
  addPuzzleArguments(command, "board").option("--game <n>", "which of the file's boards", wholeNumber(1, GAMES_MAX_COUNT), 1).option("--json", "print JSON").addHelpText(
    "after",
    examples(
      ["settle quiet board.txt", "by the built-in list"],
      ["settle tea board.txt list.txt --min-length 4", "by your own list and rule"]
    )
  ).action(
    async (word, games, words, options) => {
      process.exitCode = await settle([word, games, words], options, signal2);
    }
  );
}

// web/cli/words.ts
init_problem();
var HITS_SHOWN = 2e4;
var DEFAULT_OUTPUT = "results.txt";
async function checkDefaultOutput() {
  if (/^($|Game 1\s)/.test(await startOfFile(DEFAULT_OUTPUT))) return;
  const cause = "this does not hold results, so it will not be replaced";
  const remedy = `name another file with \`output\`, or this one with \`output ${DEFAULT_OUTPUT}\``;
  throw refusal("output-is-not-results", DEFAULT_OUTPUT, cause, remedy);
}
async function viewOf(job, options, mask, stream) {
  const { show, game = 1 } = options;
  const { summary } = job;
  if (show) return gameView(game, await job.game(game - 1, HITS_SHOWN), summary, mask, stream);
  const isWordSearch = summary.expectsEveryWord && summary.rules.kind === "word-search";
  return isWordSearch ? remainsView(await job.game(0, 0), summary) : "";
}
async function search2(paths, options, signal2) {
  const { game = 1, json, missing: missing2 } = options;
  const output = options.output ?? (json ? STANDARD_STREAM : DEFAULT_OUTPUT);
  const { job, gamesName, mask } = await searchPuzzle(paths, options, signal2, output);
  if (output === DEFAULT_OUTPUT && options.output === void 0) await checkDefaultOutput();
  const { hitCount, points, title } = job.summary;
  const gameCount = job.summary.games.points.length;
  const totals = [
    counted(gameCount, "game"),
    counted(hitCount, "occurrence"),
    counted(points, "point")
  ].join(", ");
  if (game > gameCount) {
    const cause = `there is no game ${game} to show among its ${counted(gameCount, "game")}`;
    throw refusal("no-such-game", gamesName, cause);
  }
  const viewStream = output === STANDARD_STREAM ? process.stderr : process.stdout;
  const view = await viewOf(job, options, mask, viewStream);
  const isViewLast = viewStream === process.stdout && !viewStream.isTTY;
  if (!isViewLast) viewStream.write(view);
  if (!options.once) {
    await job.time({
      signal: signal2,
      onProgress: ({ seconds: seconds2 }) => showProgress(`${totals}. Timing: ${percent(seconds2 / TIMING_SECONDS)} (--once skips it)`)
    });
  }
  signal2.throwIfAborted();
  await writeOutput(output, job.output(json ? "json" : "results", missing2), signal2);
  job.close();
  if (isViewLast) await print(view, signal2);
  const named = title ? ` for "${title}"` : "";
  if (output !== STANDARD_STREAM) showAside(`Wrote ${output}${named}: ${totals}`);
}
function addWordsCommand(program2, signal2) {
  const command = program2.command("words").summary("find the listed words in grids of letters").description(
    "Finds every listed word in each grid, in all eight directions, and writes results.txt."
  ).option("-o, --output <file>", "write here, not to results.txt; - for standard output").option("--once", "make one pass, with no five-second timing loop");
  addPuzzleArguments(command).option("--show", "draw the first game's grid and list its words").addOption(
    new Option("--game <n>", "show that game instead").argParser(wholeNumber(1, GAMES_MAX_COUNT)).implies({ show: true })
  ).addOption(unmaskOption()).option("--json", "write JSON, to standard output unless -o is given").option("--no-missing", "leave the words that were not found out of the JSON").addHelpText(
    "after",
    examples(
      ["words", "games.txt and words5.txt"],
      ["words puzzle.txt --once --show", "solve a word search that has its list"],
      ["words grid.txt list.txt --once --show", "the same from two files"],
      ["words board.txt --rule boggle --once -o -", "score a Boggle board"],
      ["roll | parlour words - --once --json", "try it with no files"]
    )
  ).action(
    (games, words, options) => search2([games, words], options, signal2)
  );
}

// web/cli/words-commands.ts
function addWordsCommands(program2, signal2) {
  addWordsCommand(program2, signal2);
  addReadCommand(program2, signal2);
  addMakeCommand(program2, signal2);
  addSettleCommand(program2, signal2);
  addBestCommand(program2, signal2);
  addRollCommand(program2);
}

// web/cli/main.ts
var READER_GONE_CODES = ["EPIPE", "ECONNRESET", "EOF"];
var signal = listenForInterruption();
function buildProgram() {
  const program2 = new Command("parlour").description("Solves the cut-shuffle-flip deck puzzle, and finds words in grids of letters.").version("1.0.0").exitOverride().configureOutput({
    writeOut: printNow,
    outputError: (text2, write) => write(text2.split("\n").map(harmless).join("\n"))
  }).showHelpAfterError("Add --help for the options and examples.").addHelpText(
    "after",
    examples(
      ["deck --cards CAcaDBdb", "prints SCF3"],
      ["scramble 52 | parlour deck -", "solve a random deck"],
      ["roll | parlour words - --once --show", "search a hundred random grids"],
      ["serve", "do either in a browser"]
    )
  );
  addDeckCommands(program2, signal);
  addWordsCommands(program2, signal);
  addJudgeCommand(program2, signal);
  addServeCommand(program2, signal);
  return program2;
}
function reportFailure(error) {
  if (signal.aborted) return EXIT.interrupted;
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof ParlourError) {
    showProblem(error.problem);
    return exitStatusOf(error.problem);
  }
  const message = error instanceof Error ? error.message : String(error);
  if (/memory|allocation failed/i.test(message)) {
    showError(
      `the system has too little memory to give (${message}); close other programs, or give a deck less with --memory`
    );
    return EXIT.exhausted;
  }
  showError(`Parlour failed, through no fault of the input: ${message}`);
  return EXIT.fault;
}
async function flushed(stream) {
  if (stream.writableLength > 0) await new Promise((resolve4) => stream.write("", resolve4));
}
process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
process.stderr.on("error", () => {
});
process.stdout.on("error", (error) => {
  const readerHasGone = READER_GONE_CODES.includes(systemCodeOf(error));
  const failure = explained(error, "standard output", "written");
  process.exit(readerHasGone ? EXIT.done : reportFailure(failure));
});
var isCutShort = false;
try {
  await buildProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
  isCutShort = signal.aborted;
}
clearProgress();
if (signal.aborted) process.exitCode = EXIT.interrupted;
if (!isCutShort) await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit();
