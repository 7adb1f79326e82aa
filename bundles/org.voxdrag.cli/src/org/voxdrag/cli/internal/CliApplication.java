package org.voxdrag.cli.internal;

import java.util.Objects;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.base.Arguments;
import org.voxdrag.base.InputException;
import picocli.CommandLine;

/** Runs one command, and turns whatever goes wrong into one message and an exit status. */
public final class CliApplication implements IApplication {
    @Override
    public Object start(@Nullable IApplicationContext context) {
        String[] all =
                (String[]) Objects.requireNonNull(context).getArguments().get(IApplicationContext.APPLICATION_ARGS);

        Terminal terminal = new Terminal();
        try {
            return run(Arguments.ofUser(all).toArray(String[]::new), terminal);
        } catch (OutOfMemoryError e) {
            terminal.error("out of memory; use fewer voxels, or give Java more with VOXDRAG_JAVA_OPTS=-Xmx8g");
            return 1;
        } finally {
            terminal.out().flush();
        }
    }

    private static int run(String[] arguments, Terminal terminal) {
        return new CommandLine(new RootCommand(terminal))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setParameterExceptionHandler((fault, unused) -> {
                    boolean unknown = fault.getCommandLine().getParent() == null
                            && arguments.length > 0
                            && !arguments[0].startsWith("-");
                    terminal.error(
                            unknown
                                    ? "'" + arguments[0] + "' is not a command; they are "
                                            + String.join(
                                                    ", ",
                                                    fault.getCommandLine()
                                                            .getSubcommands()
                                                            .keySet())
                                    : fault.getMessage());
                    terminal.err()
                            .println("See '"
                                    + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    terminal.error(
                            fault instanceof InputException
                                    ? String.valueOf(fault.getMessage())
                                    : "unexpected error: " + fault);
                    return 1;
                })
                .execute(arguments);
    }

    @Override
    public void stop() {
        // A command holds nothing that outlives the process.
    }
}
