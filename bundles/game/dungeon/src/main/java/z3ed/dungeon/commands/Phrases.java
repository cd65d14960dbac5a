package z3ed.dungeon.commands;

import org.osgi.service.component.annotations.Component;
import z3ed.api.ai.Phrasebook;

@Component
public final class Phrases implements Phrasebook {}
