package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionIT extends Desk {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "p | palette patch play plugin policy proposal",
        "--rom hack.sfc history re | reapply redo restore revert",
        "help sprite '' | list set show",
        "overworld set-tile --t | --tile --tile-id",
        "overworld render --world '' | dark light special",
        "rom info --format j | json",
        "rom info --format = j | json",
        "completion z | zsh",
        "agent test ca | call",
        "rom info --rom '' | ''"
      })
  void offersWhatCanComeNext(String words, String candidates) {
    assertThat(run("completion bash -- " + words).out().lines().collect(joining(" ")))
        .isEqualTo(candidates);
  }

  @Test
  void bashCompletes() {
    assertThat(
            sh(
                "eval \"$(z3ed completion bash)\"; COMP_WORDS=(z3ed palette re) COMP_CWORD=2; _z3ed; echo \"${COMPREPLY[*]}\"; complete -p z3ed"))
        .isEqualTo("recolor render replace-color\ncomplete -o default -F _z3ed z3ed\n");
  }

  @Test
  void zshCompletesAtARealPrompt() {
    require("zsh");
    write(
        "type.zsh",
        """
        zmodload zsh/zpty
        zpty shell zsh -f -i
        zpty -w shell 'autoload -U compinit && compinit -u -D && eval "$(z3ed completion zsh)" && echo "rea""dy"'
        zpty -r shell seen '*ready*'
        zpty -w shell $'z3ed pale\\tli\\t--gr\\tswords; echo "do""ne"'
        zpty -r shell seen '*done*'
        print -r -- $seen
        """);
    assertThat(sh("TERM=dumb zsh type.zsh")).containsPattern("swords +3 +#");
  }
}
