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
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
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
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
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
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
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
        const text = helper.formatHelp(this, helper);
        if (context.hasColors) return text;
        return this._outputConfiguration.stripColor(text);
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
      addHelpText(position, text) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text === "function") {
            helpStr = text({ error: context.error, command: context.command });
          } else {
            helpStr = text;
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

// web/api/problem.ts
function describeProblem({ file, line, cause }) {
  const place = [file, line > 0 ? `line ${line}` : ""].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}
var ParlourError = class extends Error {
  name = "ParlourError";
  problem;
  constructor(problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
};
function refusal(code, file, cause) {
  return new ParlourError({ code, file, line: 0, column: 0, cause });
}

// web/api/deck-puzzle.ts
function putPuzzle(engine, puzzle) {
  const { exports, session } = engine;
  const { deck, target, places = [], using, labels: labels2 = {} } = puzzle;
  const typed = exports.deck_puzzle_open(session, engine.putText(deck));
  engine.check(typed, labels2.deck ?? "");
  const read = (reader, text, label = "") => engine.check(reader(session, typed, engine.putText(text)), label);
  if (target || places.length > 0) exports.deck_puzzle_clear_goal(typed);
  if (target) read(exports.deck_puzzle_add_target, target, labels2.target);
  for (const placing of places) read(exports.deck_puzzle_add_placing, placing, labels2.places);
  if (using) read(exports.deck_puzzle_choose_moves, using, labels2.using);
  return typed;
}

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

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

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
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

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
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii } from "node:buffer";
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
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toString = (arr) => decode2(arr, false);
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii2 } from "node:buffer";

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
var maps = {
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
  maps[`windows-${i + 1250}`] = m;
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
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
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
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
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
  mappers.set(encoding, { mapper, incomplete });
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
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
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
      if (isAscii2(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii2(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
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
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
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

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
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
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// web/api/text.ts
var DEFAULT_ENCODING = "windows-1252";
function isUtf8(bytes) {
  try {
    utf8toString(bytes);
    return true;
  } catch {
    return false;
  }
}
function decode3({ name, bytes, encoding: label }) {
  const known = getBOMEncoding(bytes) ?? label ?? (isUtf8(bytes) ? "utf-8" : void 0);
  const encoding = known ?? DEFAULT_ENCODING;
  try {
    const text = legacyHookDecode(bytes, encoding);
    return { text, encoding: normalizeEncoding(encoding) ?? encoding, isAssumed: !known };
  } catch {
    const cause = `${JSON.stringify(encoding)} is not an encoding that can be read; try one such as utf-8, utf-16, windows-1251 or iso-8859-7`;
    throw refusal("unknown-encoding", name, cause);
  }
}
var KINDS = [
  ["joiner", /[\p{Dash}‘’ʻʼ]/u],
  ["letter", new RegExp("\\p{L}", "u")],
  ["space", new RegExp("\\p{Zs}", "u")],
  ["separator", /[\p{White_Space}、،]/u],
  ["invisible", /[\p{Mn}\p{Me}\p{Cf}]/u],
  ["quote", new RegExp("\\p{Quotation_Mark}", "u")],
  ["bar", /[─-╿¦]/u]
];
var single = (...forms) => forms.find((form) => [...form].length === 1) ?? "";
function factsOf(character) {
  const small = character.toLowerCase();
  const capital = single(small.toUpperCase(), small, character);
  const bare = capital.normalize("NFD").replace(new RegExp("\\p{M}", "gu"), "");
  return {
    kind: KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? "other",
    capital,
    plain: single(bare.toUpperCase(), capital),
    // ß is the only form that most texts have, so it tells nothing of their case.
    isSmall: capital !== character && small === character
  };
}

// web/api/wasm.generated.ts
var BIG_BOGGLE_SIDE = 5;
var BOGGLE_SIDE = 4;
var CharacterKind = { "other": 0, "letter": 1, "digit": 2, "space": 3, "separator": 4, "quote": 5, "joiner": 6, "bar": 7, "invisible": 8 };
var DECK_MAX_CARDS = 52;
var Form = { "file": 0, "lines": 1, "exact": 2 };
var GAMES_MAX_COUNT = 1e6;
var GRID_MAX_SIDE = 1e3;
var MAX_FILE_BYTES = 67108864;
var SCRAMBLE_MAX_DECKS = 1e5;
var SCRAMBLE_MAX_MOVES = 1e4;

// web/api/engine.ts
function named({ source, code, line, column, cause }, ...files) {
  return { code, line, column, cause, file: files[source] ?? "" };
}
var MAX_MEMORY_BYTES = 2 ** 31;
var Engine = class {
  exports;
  session;
  constructor(module, memoryLimit = MAX_MEMORY_BYTES) {
    this.exports = new WebAssembly.Instance(module).exports;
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
  /**
   * Gives the C a `Text`. `source` is its place among the job's inputs, from 0. Ligatures, wide
   * letters and loose accents arrive in their usual form.
   */
  putText(input, source = 0) {
    const { exports, session } = this;
    const isFile = typeof input !== "string";
    const names = new Array(source + 1).fill(isFile ? input.name : "");
    this.check(
      exports.text_check_size(session, source, (isFile ? input.bytes : input).length),
      ...names
    );
    const { text, isAssumed } = isFile ? decode3(input) : { text: input, isAssumed: false };
    const pointer = exports.text_open(session, ...this.put(text.normalize("NFKC")), isAssumed);
    this.check(pointer, ...names);
    const code = (character) => character.codePointAt(0) ?? 0;
    for (const character of this.replyText()) {
      const { kind, capital, plain, isSmall } = factsOf(character);
      exports.text_describe(
        pointer,
        code(character),
        CharacterKind[kind],
        code(capital),
        code(plain),
        isSmall
      );
    }
    return pointer;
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
  /** Throws the reported error, blaming one of `files`, if an export returned false or NULL. */
  check(succeeded, ...files) {
    if (succeeded) return;
    const { error, warnings } = this.takeReport();
    if (!error) throw new Error("A call failed with no reason");
    const doubt = warnings.find(
      ({ code, source }) => code === "encoding-assumed" && source === error.source
    );
    const cause = doubt ? `${error.cause} (${doubt.cause})` : error.cause;
    throw new ParlourError(named({ ...error, cause }, ...files));
  }
  /** Takes the warnings reported so far. This replaces the reply, so read that first. */
  takeWarnings(...files) {
    return this.takeReport().warnings.map((warning) => named(warning, ...files));
  }
  takeReport() {
    this.exports.session_take_report(this.session);
    return this.replyJson();
  }
};

// web/api/deck-search.ts
var GLANCE_BYTES = 4 * 2 ** 20;
var SolverInstance = class {
  engine;
  solver;
  constructor(module, place, searchBytes = place.memoryBytes) {
    this.engine = new Engine(module, place.memoryBytes);
    const { exports, session } = this.engine;
    this.solver = exports.deck_search_open(session, place.worker, place.workers, searchBytes);
    this.engine.check(this.solver);
  }
  brief() {
    this.engine.exports.deck_search_write_brief(this.engine.session, this.solver);
    return this.engine.reply().slice();
  }
  deliver(bytes) {
    this.engine.view(this.engine.exports.deck_search_inbox(this.solver), bytes.length).set(bytes);
  }
};
var DeckScout = class extends SolverInstance {
  constructor(module, memoryBytes) {
    super(module, { worker: 0, workers: 1, memoryBytes }, GLANCE_BYTES);
  }
  /** Takes a few milliseconds. Throws if the deck is mistyped or cannot be solved. */
  glance(deck, goal) {
    const { engine } = this;
    const { exports, session } = engine;
    engine.scoped(
      () => exports.deck_search_pose(this.solver, putPuzzle(engine, { ...goal, deck }))
    );
    engine.check(exports.deck_search_glance(session, this.solver));
  }
  /** False if the puzzle's method works on one thread only. */
  wantsTeam() {
    return this.engine.exports.deck_search_wants_team(this.solver) !== 0;
  }
  hear(brief) {
    this.deliver(brief);
    this.engine.exports.deck_search_read_brief(this.solver);
  }
  standing() {
    this.engine.exports.deck_search_standing(this.engine.session, this.solver);
    return this.engine.replyJson();
  }
};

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

// web/worker/deck-solver.ts
var MIB = 2 ** 20;
var DEFAULT_MEMORY_MIB = 1024;
var MAX_WORKERS = 8;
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
      const search2 = async () => {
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
      search2().then(stop, (error) => {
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
      this.scout ??= new DeckScout(this.host.module, this.memoryMiB * MIB);
      this.scout.glance(deck, goal);
      return this.scout;
    } finally {
      this.heldMs += performance.now() - start;
    }
  }
  teamOf(workers) {
    if (this.team.length === workers && !this.team.some(({ closed }) => closed)) return this.team;
    for (const worker of this.team) worker.close();
    const memoryBytes = Math.floor(this.memoryMiB * MIB / workers);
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
    this.latest = { deck, moves: null, answer: null, optimal: false, lowerBound: 0, seconds: 0 };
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

// web/cli/failure.ts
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
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var CLEAR_LINE = "\r\x1B[K";
var REDRAW_MILLISECONDS = 100;
var STEERING_CHARACTERS = /[\p{Cc}\p{Bidi_Control}]/gu;
var STDIN = 0;
var STDOUT = 1;
var lastProgressAt = 0;
var isProgressShown = false;
function isCapableTerminal(stream) {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}
function painterFor(stream) {
  if (!isCapableTerminal(stream) || process.env.NO_COLOR) return (_, text) => text;
  return (style, text) => `\x1B[${STYLES[style]}m${text}\x1B[0m`;
}
function harmless(text) {
  return text.replaceAll("	", " ").replace(STEERING_CHARACTERS, "\uFFFD");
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
function showProgress(text) {
  const now = performance.now();
  if (!isCapableTerminal(process.stderr) || now - lastProgressAt < REDRAW_MILLISECONDS) return;
  lastProgressAt = now;
  isProgressShown = true;
  process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
}
function clearProgress() {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}
function say(label, style, text) {
  clearProgress();
  process.stderr.write(`${painterFor(process.stderr)(style, `${label}:`)} ${harmless(text)}
`);
}
function showError(text) {
  say("error", "red", text);
}
function showWarnings(warnings) {
  for (const warning of warnings) say("warning", "yellow", describeProblem(warning));
}
function showNotice(text) {
  say("note", "bold", text);
}
function showAside(text) {
  if (!process.stderr.isTTY) return;
  clearProgress();
  process.stderr.write(`${painterFor(process.stderr)("dim", harmless(text))}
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

// web/cli/files.ts
var STANDARD_STREAM = "-";
var MIB2 = 2 ** 20;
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
    const cause = `the file is larger than the limit of ${MAX_FILE_BYTES / MIB2} MiB`;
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

// web/cli/deck-options.ts
var DECK_FORMS = 'Cards are letters (CAcaDBdb), numbers ("3 1 2", 1-52) or playing cards ("AS 10H 4C", AS-KS), top first. A deck may also be new-deck, mnemonica, aronson, si-stebbins or eight-kings.';
var MISFITS = ["target-size", "other-notation", "not-in-deck", "not-a-place"];
var isMisfit = ({ code }) => MISFITS.includes(code);
function filled(text) {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}
function withGoalOptions(command) {
  return command.option("--target <deck>", "the order to reach; ? leaves a place open", filled).option(
    "--place <cards=places>",
    "take cards to places, counted from 1 at the top, in any order; may be repeated",
    (text, earlier = []) => [...earlier, text]
  ).option("--using <moves>", "the moves allowed, any of CSFIO (default: CSF)", filled);
}
function puzzleOf(deck, { target, place, using }) {
  const labels2 = { target: "--target", places: "--place", using: "--using" };
  return { deck, target, places: place, using, labels: labels2 };
}
function demandOneStream(command, ...texts) {
  if (texts.filter((text) => text === STANDARD_STREAM).length > 1) {
    command.error("error: only one argument can come from standard input");
  }
}
async function textOf(argument, signal2, encoding) {
  if (argument !== STANDARD_STREAM) return argument;
  return decode3({ ...await readInput(argument, signal2), encoding }).text;
}

// web/api/deck-tools.ts
var ANY_DEPTH = -1;
var DeckTools = class {
  engine;
  constructor(module) {
    this.engine = new Engine(module);
  }
  read(file) {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.decks_read(engine.session, engine.putText(file)), file.name);
      const entries = engine.replyJson().map(
        (entry) => entry.problem ? { ...entry, problem: named(entry.problem, file.name) } : entry
      );
      return { entries, warnings: engine.takeWarnings(file.name) };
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
    const play = (typed) => engine.exports.deck_play(engine.session, typed, engine.putText(moves), withSteps);
    return JSON.parse(this.ask(puzzle, play));
  }
  /** Plain text to practise from. */
  crib(puzzle, moves, { withGoal = true } = {}) {
    const { engine } = this;
    return this.ask(
      puzzle,
      (typed) => engine.exports.deck_crib(engine.session, typed, engine.putText(moves), withGoal)
    );
  }
  /** Null when the goal can be reached. */
  findObstacle(puzzle) {
    const { exports, session } = this.engine;
    const reply = this.ask(puzzle, (typed) => exports.deck_obstacle(session, typed));
    const { problem, advice, places } = JSON.parse(reply);
    if (!problem) return null;
    const cause = advice ? `${problem.cause}. ${advice.cause}` : problem.cause;
    return { problem: named({ ...problem, cause }), places };
  }
  /** Adds what can be done about it to a search's refusal. `setting` is what raises the limit. */
  advise(puzzle, refusal2, limit) {
    if (refusal2.code.startsWith("unsolvable-"))
      return this.findObstacle(puzzle)?.problem ?? refusal2;
    if (refusal2.code !== "out-of-memory") return refusal2;
    const advice = `within the limit of ${limit.memoryMiB} MiB; allow more with ${limit.setting}`;
    return { ...refusal2, cause: `${refusal2.cause} ${advice}` };
  }
  /** Of many decks that have been read already, against one goal. */
  survey(decks, goal) {
    return decks.map((deck) => {
      const puzzle = { ...goal, deck };
      try {
        const { start, goalCards, inPlace, target, places, using } = this.describe(puzzle);
        const found = { misfit: null, obstacle: this.findObstacle(puzzle) };
        return { size: start.length, goalCards, inPlace, target, places, using, ...found };
      } catch (error) {
        if (!(error instanceof ParlourError)) throw error;
        const { target = "", places = [], using = "" } = goal;
        const size = this.describe({ deck }).start.length;
        const found = { misfit: error.problem, obstacle: null };
        return { size, goalCards: size, inPlace: 0, target, places, using, ...found };
      }
    });
  }
  judge(decks, answers) {
    const { engine } = this;
    const files = [decks.name, answers.name];
    const withNames = (value) => ({
      ...value,
      faults: value.faults.map((fault) => named(fault, ...files))
    });
    return engine.scoped(() => {
      const texts = [engine.putText(decks, 0), engine.putText(answers, 1)];
      engine.check(engine.exports.deck_judge(engine.session, ...texts), ...files);
      const judgement = engine.replyJson();
      return {
        ...withNames(judgement),
        decks: judgement.decks.map(withNames),
        warnings: engine.takeWarnings(...files)
      };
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
      engine.check(call(putPuzzle(engine, puzzle)), puzzle.labels?.moves ?? "");
      return engine.replyText();
    });
  }
};

// web/worker/node-host.ts
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
function nodeHost(files) {
  return {
    module: new WebAssembly.Module(readFileSync(files.wasm)),
    cores: availableParallelism(),
    spawn() {
      const worker = new Worker(files.worker, { execArgv: [] });
      return {
        post: (message, handedOver) => worker.postMessage(message, handedOver),
        listen: (onMessage) => worker.on("message", onMessage),
        onCrash: (report) => worker.on("error", report),
        terminate: () => void worker.terminate()
      };
    }
  };
}

// web/cli/deck-views.ts
var LEAST_NAME_WIDTH = 7;
function stepsView({ steps, count, names, notation, wanted }, paint) {
  const nameOf = ({ move }) => move?.name ?? "start";
  const numberWidth = String(count).length;
  const nameWidth = steps.reduce(
    (most, step) => Math.max(most, nameOf(step).length),
    LEAST_NAME_WIDTH
  );
  const rows = steps.map((step, number) => {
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
    return `${cells.join("  ")}
`;
  });
  return rows.join("");
}
function effectView({ count, cycles, order, faros }) {
  const lines = [
    `moves: ${count}`,
    ...faros === null ? [] : [`in faros: ${faros}`],
    `cycles: ${cycles.map((places) => `(${places.join(" ")})`).join(" ")}`,
    `order: ${order}`
  ];
  return `${lines.join("\n")}
`;
}
function judgementView(judgement, paint) {
  const score = (inPlace2, cards2, moves2) => `${grouped(inPlace2)} of ${counted(cards2, "card")} in place, ${counted(moves2, "move")}`;
  const faultLines = ({ faults }) => faults.map(({ line, cause }) => `  ${paint("red", line ? `line ${line}: ${cause}` : cause)}`);
  const { decks, inPlace, cards, moves, isRight } = judgement;
  const wrong = decks.filter(({ faults }) => faults.length > 0).length;
  const finding = wrong > 0 ? `${grouped(wrong)} of ${counted(decks.length, "answer")}` : "it has extra answers";
  const lines = [
    ...decks.flatMap((verdict, index) => [
      `Deck ${index + 1}: ${score(verdict.inPlace, verdict.size, verdict.count)}`,
      ...faultLines(verdict)
    ]),
    `Total: ${score(inPlace, cards, moves)}`,
    ...faultLines(judgement),
    isRight ? paint("green", "The entry is right.") : paint("red", `The entry is wrong: ${finding}.`)
  ];
  return `${lines.join("\n")}
`;
}

// web/cli/installation.ts
import { fileURLToPath } from "node:url";
var beside = (name) => fileURLToPath(new URL(name, import.meta.url));
var HOST_FILES = { wasm: beside("parlour.wasm"), worker: beside("worker.js") };
var WORD_LISTS = { short: beside("words-short.txt"), full: beside("words-full.txt") };
var SITE_FOLDER = beside("..");

// web/cli/deck-run.ts
function solverMemory(mebibytes, workers) {
  const nodeNeeds = 88 + 20 * Math.min(workers, MAX_WORKERS);
  return Math.max(mebibytes - nodeNeeds, Math.floor(mebibytes / 4), Math.min(mebibytes, 16));
}
function secondsToLeave(allowed, startUp) {
  return Math.min(allowed / 8, 0.1 + allowed / 100 + startUp);
}
function describeProgress({ moves, lowerBound, optimal }) {
  if (moves === null) return `no answer yet; at least ${counted(lowerBound, "move")}`;
  const standing = optimal ? "shortest possible" : `best found; at least ${grouped(lowerBound)}`;
  return `${counted(moves.length, "move")}: ${standing}`;
}
function jsonOf({ deck, progress, problem }) {
  return {
    deck,
    moves: progress?.moves ?? null,
    count: progress?.moves?.length ?? null,
    optimal: progress?.optimal ?? false,
    lowerBound: progress?.lowerBound ?? null,
    seconds: Number((progress?.seconds ?? 0).toFixed(6)),
    ...problem && { error: { code: problem.code, line: problem.line, cause: problem.cause } }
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
    const entries = await this.read(path);
    this.checkGoal(entries);
    const outcomes = [];
    for (const [index, entry] of entries.entries()) {
      const label = entries.length > 1 ? `Deck ${index + 1} of ${entries.length}: ` : "";
      const outcome = await this.solve(entry, label);
      outcomes.push(outcome);
      await this.report(outcome, label);
      if (this.signal.aborted) break;
      this.clockStart = performance.now();
    }
    this.solver.close();
    if (this.options.json) await print(jsonLine({ decks: outcomes.map(jsonOf) }));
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
    const { entries, warnings } = this.tools.read({ ...input, encoding: this.options.encoding });
    showWarnings(warnings);
    this.file = input.name;
    return entries;
  }
  /** A mistyped goal is refused once, and not for every deck. */
  checkGoal(entries) {
    const deck = entries.find((entry) => entry.deck)?.deck;
    const [survey] = this.tools.survey(deck ? [deck] : [], puzzleOf("", this.options));
    if (survey?.misfit && !isMisfit(survey.misfit)) throw new ParlourError(survey.misfit);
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
        seconds: Math.max(left, 0),
        signal: signal2,
        onProgress: (now) => showProgress(`${label}${describeProgress(now)} (${clock()})`)
      });
      if (progress.moves !== null) return { deck, progress };
      return { deck, progress, problem: { ...this.lackOfAnswer(puzzle, progress), file, line } };
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      const limit = { memoryMiB: options.memory, setting: "--memory" };
      return { deck, problem: { ...this.tools.advise(puzzle, error.problem, limit), file, line } };
    }
  }
  lackOfAnswer(puzzle, { lowerBound }) {
    if (this.signal.aborted) {
      return refusal("interrupted", "", "interrupted before any answer was found").problem;
    }
    const bound = this.tools.describe(puzzle).isContest ? "" : `, and none has fewer than ${counted(lowerBound, "move")}`;
    const cause = `no answer within ${this.options.time} s${bound}; allow more with --time`;
    return refusal("out-of-time", "", cause).problem;
  }
  async report({ deck, progress, problem }, label) {
    const { options, tools } = this;
    if (problem) showError(describeProblem(problem));
    if (options.json) return;
    if (!deck || !progress || progress.moves === null) {
      if (label) await print("\n");
      return;
    }
    const puzzle = puzzleOf(deck, options);
    const play = tools.play(puzzle, progress.moves, { withSteps: options.steps === true });
    if (options.steps) await print(stepsView(play, painterFor(process.stdout)));
    if (options.crib) await print(tools.crib(puzzle, play.moves) + (label && "\n"));
    else await print(`${progress.answer}
`);
    if (progress.optimal || play.isContest) showAside(label + describeProgress(progress));
    else showNotice(`${label}${describeProgress(progress)}, as the goal is too far to prove`);
    if (play.faros !== null) showAside(`In faros: ${play.faros}`);
  }
};

// web/cli/encoding.ts
function encodingOption() {
  return new Option(
    "--encoding <label>",
    "the encoding of files that are not UTF-8, such as windows-1251"
  );
}

// web/api/seed.ts
var randomSeed = () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

// web/cli/options.ts
var MAX_SECONDS2 = 86400;
function wholeNumber(least, most) {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(
      `It must be a whole number from ${grouped(least)} to ${grouped(most)}.`
    );
  };
}
function seconds(text) {
  const number = /^[\d.]+s?$/.test(text) ? Number(text.replace("s", "")) : Number.NaN;
  if (number > 0 && number <= MAX_SECONDS2) return number;
  throw new InvalidArgumentError(
    `It must be a number of seconds, above 0 and at most ${grouped(MAX_SECONDS2)}.`
  );
}
function gridSize(text) {
  const [, width, height] = /^(\d{1,9})[x×](\d{1,9})$/i.exec(text)?.map(Number) ?? [];
  if (width && height) return { width, height };
  throw new InvalidArgumentError("It must be a width and a height, such as 4x4.");
}
function seedOption() {
  return new Option("--seed <number>", "the same seed gives the same output").argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER)).default(randomSeed(), "random");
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
    `Prints the fewest cuts (C), shuffles (S) and flips (F) that it can find to put each deck in order, then their count. A deck in order reads Aa, ABab, ABCabc and so on. It can also take some cards to chosen places, and use in-faros (I) and out-faros (O).

${DECK_FORMS}`
  ).argument("[file]", "decks, one a line; - for standard input (default: deck.txt)").option("--cards <deck>", "solve this deck, in place of a file").option("--time <seconds>", "the most time for each deck, start-up included", seconds, 10).option("--memory <mib>", "the most memory, in MiB", wholeNumber(1, MAX_MEMORY_MIB), 1024).option("--workers <n>", "the most threads (default: one a core)", wholeNumber(1, MAX_WORKERS)).addOption(new Option("--steps", "show the deck after each move").conflicts("json")).addOption(new Option("--crib", "print a sheet to practise from").conflicts(["json", "steps"])).option("--json", "print JSON").addOption(encodingOption()).addHelpText(
    "after",
    examples(
      ["deck", "solve deck.txt"],
      ["deck --cards CAcaDBdb --steps", "solve one deck and show how"],
      ["deck decks.txt --time 60 --json", "search longer, with the bounds"],
      ["deck --cards ABCabc --target cbaCBA", "go from one order to another"],
      ["deck --cards new-deck --place AS=1 --using IO", "bring a card to the top with faros"]
    )
  ).action(async (file, options, command) => {
    if (file !== void 0 && options.cards !== void 0) {
      command.error("error: give a file or --cards, not both");
    }
    process.exitCode = await new DeckRun(options, signal2).solveAll(file ?? "deck.txt");
  });
}

// web/api/deck-applied.ts
function appliedMoves({ deck, moves, count, result, cycles, order, faros, steps }) {
  const made = steps.flatMap(
    ({ move, deck: after }) => move ? { move: move.text, name: move.name, result: after } : []
  );
  return {
    ...{ deck, moves, count, result, cycles, order, faros },
    ...steps.length > 0 && { steps: made }
  };
}

// web/cli/deck-play.ts
var MOVES_HELP = `
Moves:
  C, S, F      the contest's cut, shuffle and flip
  I, O         in-faro and out-faro; an out-faro keeps the top card on top
  cut N        put the top N cards under the rest
  reverse N    reverse the top N
  in N, out N  weave the top N into the rest
  O'           undo a move
  Ox8, (IO)x3  repeat a move, or several`;
var openTools = () => new DeckTools(nodeHost(HOST_FILES).module);
async function apply(deck, moves, options) {
  const tools = openTools();
  if (options.crib) return print(tools.crib({ deck }, moves, { withGoal: false }));
  const play = tools.play({ deck }, moves, { withSteps: options.steps === true });
  if (options.json) return print(jsonLine(appliedMoves(play)));
  await print(`${play.result}
${effectView(play)}`);
  if (options.steps) await print(`
${stepsView(play)}`);
}
function addApplyCommand(program2, signal2) {
  program2.command("apply").summary("try a sequence of faros, cuts and other moves").description(
    `Makes the moves, and prints the resulting order; then the sequence's cycles, and its order, which is how many times over it restores the deck.

${DECK_FORMS}`
  ).argument("<deck>", "the cards; - for standard input").argument("[moves...]", "as listed below; - for standard input").option("--steps", "show the deck after each move").addOption(new Option("--crib", "print a sheet to practise from").conflicts(["json", "steps"])).option("--json", "print JSON").addOption(encodingOption()).addHelpText("after", MOVES_HELP).addHelpText(
    "after",
    examples(
      ["apply 1-52 O", "the cycles of an out-faro"],
      ["apply new-deck OOO cut 9 --steps", "three out-faros and a cut, step by step"],
      ["apply mnemonica", "list a named order"]
    )
  ).action(async (deck, words, options, command) => {
    const moves = words.join(" ");
    demandOneStream(command, deck, moves);
    const read = (text) => textOf(text, signal2, options.encoding);
    await apply(await read(deck), await read(moves), options);
  });
}
async function check(deck, moves, options) {
  const withSteps = options.steps === true;
  const play = openTools().play(puzzleOf(deck, options), moves, { withSteps });
  const hasRules = options.using !== void 0 || play.isContest && play.notation === "letters";
  if (hasRules && !play.isAllowed) {
    const cause = `only the moves ${play.using} are allowed here; --using chooses others, and parlour apply takes any`;
    throw refusal("not-a-move", "", cause);
  }
  if (withSteps) await print(`${stepsView(play, painterFor(process.stdout))}
`);
  await print(
    `${play.result}
${play.inPlace} of ${play.goalCards} ${play.goalCards === 1 ? "card" : "cards"} in place
${play.count} ${play.count === 1 ? "move" : "moves"}
`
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
    const read = (text) => textOf(text, signal2, options.encoding);
    try {
      process.exitCode = await check(await read(deck), await read(moves), options);
    } catch (error) {
      const isNeithersFault = error instanceof ParlourError && isMisfit(error.problem);
      throw isNeithersFault ? new ParlourError({ ...error.problem, file: "" }) : error;
    }
  });
}

// web/cli/deck-scramble.ts
function addScrambleCommand(program2) {
  program2.command("scramble").summary("print random solvable decks").description("Prints a uniformly random solvable deck.").argument("<size>", "the number of cards: even, from 2 to 52", wholeNumber(2, DECK_MAX_CARDS)).option("--moves <n>", "a deck that n moves solve", wholeNumber(0, SCRAMBLE_MAX_MOVES)).option("--count <n>", "how many decks", wholeNumber(1, SCRAMBLE_MAX_DECKS), 1).addOption(seedOption()).addHelpText(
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
var faultsJson = (faults) => faults.map(({ code, line, cause }) => ({ code, line, cause }));
async function judgeEntry(paths, options, signal2) {
  const read = async (path) => ({
    ...await readInput(path, signal2),
    encoding: options.encoding
  });
  const tools = new DeckTools(nodeHost(HOST_FILES).module);
  const judgement = tools.judge(await read(paths[0]), await read(paths[1]));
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
      jsonLine({ right: isRight, cards, inPlace, moves, decks, faults: faultsJson(faults) })
    );
  } else {
    await print(judgementView(judgement, painterFor(process.stdout)));
  }
  return isRight ? EXIT.done : EXIT.unsolved;
}
function addJudgeDeckCommand(judge, signal2) {
  judge.command("deck").summary("score answers to decks").description(
    "Scores each answer as the contest does, by cards in place and then by moves, and gives the totals. The exit status is 1 if an answer is missing, leaves a card out of place, or has a missing or wrong count."
  ).argument("<decks>", "a file of decks; - for standard input").argument("<answers>", "an answer such as SCF3 for each, one a line; - for standard input").option("--json", "print JSON").addOption(encodingOption()).addHelpText("after", examples(["judge deck deck.txt answers.txt", "score an entry"])).action(async (decks, answers, options, command) => {
    demandOneStream(command, decks, answers);
    process.exitCode = await judgeEntry([decks, answers], options, signal2);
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

// web/api/words-types.ts
var DIRECTION_NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
var TIMING_SECONDS = 5;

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
  /** Reads both files and makes one pass. An abort rejects at once, with the signal's reason. */
  static async start(host, request, { signal: signal2, onProgress } = {}) {
    signal2?.throwIfAborted();
    const remote = new Remote(host, "wordsSearch", request);
    const stop = () => remote.close(signal2?.reason);
    signal2?.addEventListener("abort", stop);
    try {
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
  /** Checks a contest entry against this search. It refuses a file that has no results. */
  judge(results, maxFaults) {
    return this.remote.call("judge", results, maxFaults);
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

// web/cli/words-puzzle.ts
var DEFAULT_WORDS = "words5.txt";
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
function addPuzzleArguments(command, rule = "lines") {
  return command.argument(
    "[games]",
    "25 letters a line, grids, or a grid and its words; - for standard input",
    "games.txt"
  ).argument("[words]", "a word list (default: the grid's own, words5.txt, or the built-in list)").addOption(
    new Option("--rule <rule>", "straight lines, or paths of touching tiles").choices(["lines", "boggle"]).default(rule)
  ).addOption(
    new Option(
      "--q <reading>",
      "a Q tile reads as Q or QU, as QU unless a U is next, or as Q; by default either for lines, and always QU for boggle"
    ).choices(["either", "qu", "plain"])
  ).option(
    "--min-length <n>",
    "the fewest letters that score (default: 1, or 3 for boggle)",
    wholeNumber(1, GRID_MAX_SIDE)
  ).addOption(
    new Option(
      "--accents <rule>",
      "whether \xD1 is N; by default a letter is itself if both grids and list use it"
    ).choices(["auto", "keep", "fold"])
  ).option("--size <WxH>", "the size of each grid, where the file is ambiguous", gridSize).addOption(encodingOption()).option("--full-list", "use the whole built-in list, not only words up to five letters").hook("preAction", checkArguments);
}
function defaultWordsPath({ fullList, rule }) {
  if (fullList) return WORD_LISTS.full;
  if (existsSync(DEFAULT_WORDS)) return DEFAULT_WORDS;
  return rule === "boggle" ? WORD_LISTS.full : WORD_LISTS.short;
}
function noteBuiltInList(path) {
  const list = path === WORD_LISTS.full ? "the full built-in list" : "the built-in list of words up to five letters (--full-list has longer ones)";
  showNotice(`there is no ${DEFAULT_WORDS} here, so using ${list}`);
}
async function searchPuzzle([gamesPath, givenPath], options, signal2, output = STANDARD_STREAM) {
  const { rule, q, size, accents, minLength, encoding, fullList } = options;
  const advice = "name a file, or make one with parlour roll";
  const games = { ...await readInput(gamesPath, signal2, advice), encoding };
  const wordsPath = givenPath ?? defaultWordsPath(options);
  const isBuiltIn = givenPath === void 0 && wordsPath !== DEFAULT_WORDS;
  const list = {
    ...await readInput(wordsPath, signal2),
    ...isBuiltIn ? { form: "exact" } : { encoding }
  };
  await checkOutput(output, [gamesPath, wordsPath]);
  const lists = givenPath !== void 0 || fullList ? { words: list } : { spareWords: list };
  const job = await WordsJob.start(
    nodeHost(HOST_FILES),
    { games, ...lists, rule, q, size, accents, minLength },
    { signal: signal2, onProgress: ({ fraction }) => showProgress(`Searching: ${percent(fraction)}`) }
  );
  if (isBuiltIn && job.summary.reading.listSource === "spare") noteBuiltInList(wordsPath);
  showWarnings(job.summary.warnings);
  return { job, gamesName: games.name };
}

// web/cli/words-judge.ts
var FAULTS_LISTED = 1e5;
function judgementView2(judgement, paint) {
  const { faults, faultCount, points, foundPoints, claimedPoints, agreesWithQ: q } = judgement;
  const lines = faults.map(({ kind, line, cause }) => {
    const label = paint("red", kind === "total" ? "wrong total" : kind);
    return `${line ? `line ${line}: ` : ""}${label}: ${cause}`;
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
  if (q) {
    const how = q === "always-qu" ? "leave out --q" : `--q ${q}`;
    lines.push(`It is right under another reading of Q: ${how}`);
  }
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
async function judgeEntry2([resultsPath, ...puzzlePaths], options, signal2) {
  const results = { ...await readInput(resultsPath, signal2), encoding: options.encoding };
  const { job } = await searchPuzzle(puzzlePaths, options, signal2);
  const judgement = await job.judge(results, FAULTS_LISTED);
  job.close();
  showWarnings(judgement.warnings);
  await print(
    options.json ? judgementJson(judgement) : judgementView2(judgement, painterFor(process.stdout))
  );
  return judgement.isRight ? EXIT.done : EXIT.unsolved;
}
function addJudgeWordsCommand(judge, signal2) {
  const command = judge.command("words").summary("check a results.txt").description(
    "Lists an entry's false, missing and repeated lines and its wrong totals, and gives the true score. A game's lines may be in any order. The exit status is 1 if there is any fault."
  ).argument("<results>", "the entry, in the form of results.txt; - for standard input");
  addPuzzleArguments(command).option("--json", "print JSON").addHelpText(
    "after",
    examples(
      ["judge words results.txt", "against games.txt and words5.txt"],
      ["judge words entry.txt games.txt list.txt --q qu", "under another reading of Q"]
    )
  ).action(
    async (results, games, words, options) => {
      process.exitCode = await judgeEntry2([results, games, words], options, signal2);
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
  let pathname = raw, search2 = "", query, hash;
  if (raw.length > 1) {
    let idx = raw.indexOf("#", 1);
    if (idx !== -1) {
      hash = raw.substring(idx);
      pathname = raw.substring(0, idx);
    }
    idx = pathname.indexOf("?", 1);
    if (idx !== -1) {
      search2 = pathname.substring(idx);
      pathname = pathname.substring(0, idx);
      if (search2.length > 1) {
        query = qs.parse(search2.substring(1));
      }
    }
  }
  return req._parsedUrl = { pathname, search: search2, query, hash, raw };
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
async function listen(server, port) {
  try {
    await once2(server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
  } catch (error) {
    if (port === void 0 && systemCodeOf(error) === "EADDRINUSE") {
      return listen(server, ANY_FREE_PORT);
    }
    throw explained(error, `port ${port ?? USUAL_PORT}`, "opened");
  }
}
function addServeCommand(program2, signal2) {
  program2.command("serve").summary("serve the page on this computer").description("Serves the page to this computer alone, and prints its address.").option(
    "--port <port>",
    `0 for any free one (default: ${USUAL_PORT}, or any free one if that is taken)`,
    wholeNumber(0, 65535)
  ).addHelpText(
    "after",
    examples(["serve", "then open the address"], ["serve --port 3000", "on a port of your own"])
  ).action(async ({ port }) => {
    const { createServer } = await import("node:http");
    const server = createServer(siteHandler());
    await listen(server, port);
    await print(`http://${LOOPBACK}:${server.address().port}/
`);
    showAside("Open that address in a browser. Ctrl-C stops the server.");
    await once2(server, "close", { signal: signal2 });
  });
}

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
var wordsOf = (text) => text.trim().split(/\s+/);
var MORE_SLURS = wordsOf(`
  abo chinkie coloreds gip goy goyim homo jewing kraut lezzie lezzy mick moffie mong poove sheeny
  shegetz shikse shkotzim`);
var NOT_FOR_A_CLASSROOM = wordsOf(`
  bum butt cok cox fanny fcuk feck fook fux gay hell jew kill labia lust naked nob sod wang`);
var EVERYDAY_WORDS = wordsOf(`
  assess barf beanbag bluegum bong booby booty bung chug chunky clansman clansmen clanswoman clanswomen
  cockfight cocky cumquat diddle dipstick dong dope dumb eros faeces flange gables geez geezer idiot
  jeez jig jigger kimchis kumquat looser loser mams muff muncher niggle niggled niggling nip nudger
  pansies pansy pollock puke puss reefer rigger scallywag slanty slave sloper slopy sooty spit
  spitter spunky squinty stringer stupid sucker swallower tang tinker torture triplex tuckahoe vomit
  welfare whacker whiz whop yank`);
function wordsToAvoid() {
  const rated = Object.keys(cuss).filter((word) => cuss[word] !== 0);
  return [...rated, ...MORE_SLURS, ...NOT_FOR_A_CLASSROOM].filter(
    (word) => /^[a-z]{3,}$/.test(word)
  );
}

// web/api/words-making.ts
function directionBits(names = DIRECTION_NAMES) {
  return names.reduce((bits, name) => bits | 1 << DIRECTION_NAMES.indexOf(name), 0);
}
function misfitCause({ leftOut, sizeThatFits }, request) {
  const shown2 = (size) => `${size?.width}x${size?.height}`;
  const lack = request.message ? "the message" : "filler that repeats no word";
  const what = leftOut.length > 0 ? leftOut.map((word) => `"${word}"`).join(", ") : lack;
  return `${shown2(request.size)} has no room for ${what}; ${shown2(sizeThatFits)} would do`;
}
function makingOf(bare, request, warnings) {
  if ("leftOut" in bare) {
    const place = { file: request.words.name, line: 0, column: 0 };
    const cause = misfitCause(bare, request);
    return { ...bare, problem: { code: "words-do-not-fit", ...place, cause } };
  }
  const { width, height, tiles, leftover } = bare.game;
  const hits = bare.game.hits.map(({ tiles: _, quTiles: __, ...hit }) => hit);
  const { words, text } = bare;
  return { width, height, tiles, words, hits, leftover, seed: request.seed, text, warnings };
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
    const { engine } = this;
    const { words, size, directions, seed, message } = request;
    const names = [words.name, ""];
    return engine.scoped(() => {
      const succeeded = engine.exports.words_make(
        engine.session,
        engine.putText(words),
        Form[words.form ?? "file"],
        message ? engine.putText(message, 1) : 0,
        size?.width ?? 0,
        size?.height ?? 0,
        directionBits(directions),
        seed,
        ...engine.put(`${avoided.join(" ")} `)
      );
      engine.check(succeeded, ...names);
      const bare = engine.replyJson();
      return makingOf(bare, request, engine.takeWarnings(...names));
    });
  }
};

// web/cli/make.ts
function directionList(text) {
  const names = text.toUpperCase().match(/[^\s,]+/g);
  if (names?.every((name) => DIRECTION_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`It must be one or more of ${DIRECTION_NAMES.join(",")}.`);
}
async function make(path, options, signal2) {
  const { encoding, json, ...request } = options;
  const words = { ...await readInput(path, signal2), encoding };
  const made = new WordTools(nodeHost(HOST_FILES).module).make(
    { ...request, words },
    wordsToAvoid()
  );
  if ("problem" in made) throw new ParlourError(made.problem);
  const { warnings, text, ...puzzle } = made;
  showWarnings(warnings);
  await print(json ? jsonLine(puzzle) : text, signal2);
  showAside(`${made.width}x${made.height}; --seed ${made.seed} makes it again`);
}
function addMakeCommand(program2, signal2) {
  program2.command("make").summary("make a word search").description(
    "Prints a word search that has each listed word once: the grid, a blank line and the words. If they do not fit, it says which and what size would do, and the exit status is 1."
  ).argument("<list>", "the words to hide; - for standard input").option("--size <WxH>", "by default, the smallest square that is comfortable", gridSize).option("--directions <list>", "such as E,S,SE (default: all eight)", directionList).option("--message <text>", "for the leftover letters to spell").addOption(seedOption()).option("--json", "print JSON, with where each word is").addOption(encodingOption()).addHelpText(
    "after",
    examples(
      ["make list.txt > puzzle.txt", "a puzzle, which parlour words solves"],
      ["make list.txt --size 12x12 --directions E,S", "an easy one"],
      ['make list.txt --message "Well done"', "one with a hidden message"]
    )
  ).action((list, options) => make(list, options, signal2));
}

// web/cli/roll.ts
function boardSide(text) {
  const { width, height } = gridSize(text);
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
  const cell = (text) => String(text).padStart(cellWidth);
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
function placeView({ x, y, direction, path }) {
  const steps = [...path ?? String(direction)].map((step) => DIRECTION_NAMES[Number(step) - 1]);
  return `${x},${y} ${steps.join(" ")}`;
}
function hitsView({ hits, hitCount }, screenWidth) {
  const longest = hits.reduce((most, { entry }) => Math.max(most, entry.length), 0);
  const items = hits.map((hit) => `${shown(hit.entry).padEnd(longest)} ${placeView(hit)}`);
  const more = hitCount > hits.length ? `and ${grouped(hitCount - hits.length)} more
` : "";
  return inColumns(items, screenWidth) + more;
}
function remainsView({ missing, missingCount, leftover }) {
  const words = missingCount > missing.length ? counted(missingCount, "word") : missing.map(shown).join(", ");
  return `Not found: ${words || "none"}
Letters left over: ${leftover || "none"}
`;
}
function gameView(number, game, stream) {
  const paint = painterFor(stream);
  const totals = `${counted(game.hitCount, "occurrence")}, ${counted(game.points, "point")}`;
  const parts = [
    `${paint("bold", `Game ${number}`)}: ${totals}
`,
    gridView(game, paint),
    hitsView(game, stream.columns || 80),
    remainsView(game)
  ];
  return parts.filter(Boolean).join("\n");
}

// web/cli/settle.ts
function verdictView({ verdict, word, minLength, hit }) {
  if (verdict === "too-short") return `${word} is too short: a word needs ${minLength} letters`;
  if (!hit) {
    return verdict === "untraceable" ? `${word} cannot be traced, though it is in the list` : `${word} is not in the list, nor can it be traced`;
  }
  return verdict === "good" ? `${word} is good, for ${counted(hit.score, "point")}: ${placeView(hit)}` : `${word} is not in the list, though it can be traced: ${placeView(hit)}`;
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
  const view = painterFor(process.stdout)(isGood ? "green" : "red", verdictView(settlement));
  await print(options.json ? jsonLine(settlement) : `${view}
`);
  return isGood ? EXIT.done : EXIT.unsolved;
}
function addSettleCommand(program2, signal2) {
  const command = program2.command("settle").summary("say whether a word counts on a board").description(
    "Says whether a word is good, not in the list, cannot be traced or is too short. The exit status is 0 only if it is good."
  ).argument("<word>", "the word in dispute");
  addPuzzleArguments(command, "boggle").option("--game <n>", "which of the file's boards", wholeNumber(1, GAMES_MAX_COUNT), 1).option("--json", "print JSON").addHelpText(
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
var HITS_SHOWN = 2e4;
async function viewOf(job, options, stream) {
  const { show, game = 1 } = options;
  if (show) return gameView(game, await job.game(game - 1, HITS_SHOWN), stream);
  return job.summary.isWordSearch ? remainsView(await job.game(0, 0)) : "";
}
async function search(paths, options, signal2) {
  const { game = 1, json, missing } = options;
  const output = options.output ?? (json ? STANDARD_STREAM : "results.txt");
  const { job, gamesName } = await searchPuzzle(paths, options, signal2, output);
  const { hitCount, points } = job.summary;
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
  const view = await viewOf(job, options, viewStream);
  const isViewLast = viewStream === process.stdout && !viewStream.isTTY;
  if (!isViewLast) viewStream.write(view);
  if (!options.once) {
    await job.time({
      signal: signal2,
      onProgress: ({ seconds: seconds2 }) => showProgress(`${totals}. Timing: ${percent(seconds2 / TIMING_SECONDS)} (--once skips it)`)
    });
  }
  signal2.throwIfAborted();
  await writeOutput(output, job.output(json ? "json" : "results", missing), signal2);
  job.close();
  if (isViewLast) await print(view, signal2);
  if (output !== STANDARD_STREAM) showAside(`Wrote ${output}: ${totals}`);
}
function addWordsCommand(program2, signal2) {
  const command = program2.command("words").summary("find the listed words in grids of letters").description(
    "Finds every listed word in each grid, in all eight directions, and writes results.txt."
  ).option("-o, --output <file>", "write here, not to results.txt; - for standard output").option("--once", "make one pass, with no five-second timing loop");
  addPuzzleArguments(command).option("--show", "draw the first game's grid and list its words").addOption(
    new Option("--game <n>", "show that game instead").argParser(wholeNumber(1, GAMES_MAX_COUNT)).implies({ show: true })
  ).option("--json", "write JSON, to standard output unless -o is given").option("--no-missing", "leave the words that were not found out of the JSON").addHelpText(
    "after",
    examples(
      ["words", "games.txt and words5.txt"],
      ["words puzzle.txt --once --show", "solve a word search that has its list"],
      ["words grid.txt list.txt --once --show", "the same from two files"],
      ["words board.txt --rule boggle --once -o -", "score a Boggle board"],
      ["roll | parlour words - --once --json", "try it with no files"]
    )
  ).action(
    (games, words, options) => search([games, words], options, signal2)
  );
}

// web/cli/words-commands.ts
function addWordsCommands(program2, signal2) {
  addWordsCommand(program2, signal2);
  addMakeCommand(program2, signal2);
  addSettleCommand(program2, signal2);
  addRollCommand(program2);
}

// web/cli/main.ts
var READER_GONE_CODES = ["EPIPE", "ECONNRESET", "EOF"];
var signal = listenForInterruption();
function buildProgram() {
  const program2 = new Command("parlour").description("Solves the cut-shuffle-flip deck puzzle, and finds words in grids of letters.").version("1.0.0").exitOverride().configureOutput({
    writeOut: printNow,
    outputError: (text, write) => write(text.split("\n").map(harmless).join("\n"))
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
    showError(error.message);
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
