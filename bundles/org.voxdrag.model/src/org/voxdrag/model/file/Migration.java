package org.voxdrag.model.file;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.voxdrag.base.InputException;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.model.Aerodynamics;
import org.voxdrag.model.Configuration;
import org.voxdrag.model.CrossSource;
import org.voxdrag.model.Design;
import org.voxdrag.model.Difference;
import org.voxdrag.model.EngineLosses;
import org.voxdrag.model.Fuel;
import org.voxdrag.model.Powertrain;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.air.TypedLift;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Elements;

/** Brings a study of an older format up to the present one. */
final class Migration {
    /** Format 1's default energy of a litre, which is petrol's, and the least that is taken for diesel's, in kWh. */
    private static final double OLD_FUEL_ENERGY = 8.9;

    private static final double OLD_DIESEL = 9.4;

    private Migration() {}

    static void upgrade(Study study) {
        if (study.getFormatVersion() < 2) {
            keepInheritedCalibrations(study);
            separateLiftFromSideForce(study);
            keepTypedEngines(study);
        }
        study.setFormatVersion(StudyFile.FORMAT_VERSION);
    }

    /** In format 1, a configuration's own drag area belongs to the shape that its base was calibrated on, unless it records another. */
    private static void keepInheritedCalibrations(Study study) {
        EAttribute record = VoxdragPackage.Literals.AERODYNAMICS__CALIBRATED_AREA;
        for (Design design : study.getDesigns()) {
            if (design instanceof Configuration configuration
                    && Configurations.isSound(design)
                    && changes(configuration, VoxdragPackage.Literals.AERODYNAMICS__DRAG_AREA)
                            .isPresent()
                    && changes(configuration, record).isEmpty()) {
                Configurations.lineage(design).stream()
                        .map(step -> step instanceof Configuration base
                                ? changes(base, record).map(EcoreUtil::copy)
                                : Optionals.of(((Vehicle) step).getAero())
                                        .map(aero -> Configurations.difference(aero, record, aero.getCalibratedArea())))
                        .flatMap(Optional::stream)
                        .reduce((first, last) -> last)
                        .ifPresent(configuration.getDifferences()::add);
            }
        }
    }

    /**
     * Format 1 has one source for both, so a configuration that typed a lift area lost its base's side force. It now changes the
     * source of its lift alone. One whose own configurations type a slope stays as it is.
     */
    private static void separateLiftFromSideForce(Study study) {
        Set<Design> leanedOn = new HashSet<>();
        for (Design design : study.getDesigns()) {
            if (design instanceof Vehicle vehicle) {
                TypedLift.tie(vehicle);
            } else if (Configurations.isSound(design)
                    && changes((Configuration) design, VoxdragPackage.Literals.AERODYNAMICS__SIDE_SLOPE)
                            .isPresent()) {
                Configurations.lineage(design).stream()
                        .filter(base -> base != design)
                        .forEach(leanedOn::add);
            }
        }
        for (Design design : study.getDesigns()) {
            if (design instanceof Configuration configuration && !leanedOn.contains(design)) {
                changes(configuration, VoxdragPackage.Literals.AERODYNAMICS__CROSS)
                        .filter(difference -> typesLiftAlone(configuration))
                        .ifPresent(difference ->
                                difference.setFeature(VoxdragPackage.Literals.AERODYNAMICS__LIFT_SOURCE.getName()));
            }
        }
    }

    /** The difference that decides a value of the aerodynamics. */
    private static Optional<Difference> changes(Configuration configuration, EAttribute feature) {
        return configuration.getDifferences().stream()
                .filter(difference -> difference.getTarget() instanceof Aerodynamics
                        && feature.getName().equals(difference.getFeature()))
                .reduce((first, last) -> last);
    }

    private static boolean typesLiftAlone(Configuration configuration) {
        try {
            return Optionals.of(Configurations.resolveAlone(configuration).getAero())
                    .filter(aero -> aero.getCross() == CrossSource.TYPED && aero.getSideSlope() == 0)
                    .isPresent();
        } catch (InputException e) {
            return false;
        }
    }

    /** Format 1 has only typed losses. They stay in force wherever they are not the old defaults, which used too much fuel. */
    private static void keepTypedEngines(Study study) {
        List<EAttribute> typed = List.of(
                VoxdragPackage.Literals.POWERTRAIN__ENGINE_EFFICIENCY,
                VoxdragPackage.Literals.POWERTRAIN__ENGINE_FRICTION);
        Elements.tree(study).forEach(element -> {
            if (element instanceof Difference difference
                    && difference.getTarget() instanceof Powertrain drive
                    && typed.stream().anyMatch(feature -> feature.getName().equals(difference.getFeature()))) {
                drive.setEngineLosses(EngineLosses.TYPED);
            } else if (element instanceof Powertrain drive) {
                if (typed.stream().anyMatch(drive::eIsSet)) {
                    drive.setEngineLosses(EngineLosses.TYPED);
                }
                drive.setFuel(drive.getFuelEnergy() > OLD_DIESEL ? Fuel.DIESEL : Fuel.PETROL);
                drive.setFuelEnergy(drive.getFuelEnergy() == OLD_FUEL_ENERGY ? 0 : drive.getFuelEnergy());
            }
        });
    }
}
