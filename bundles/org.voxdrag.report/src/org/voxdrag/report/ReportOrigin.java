package org.voxdrag.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.voxdrag.model.rules.UnitSystem;

/**
 * Where a report's study came from, and how it was asked for.
 *
 * @param file absent for a study with changes that are not saved
 * @param settings those of the form KEY=VALUE that were applied
 */
public record ReportOrigin(Optional<Path> file, List<String> settings, UnitSystem units) {}
