"""What each solver prints for a script."""

import cvc5
import z3


def cvc5_says(text):
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("strict-parsing", "true")
    parser, said = cvc5.InputParser(solver), ""
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, text, "position")
    while not (command := parser.nextCommand()).isNull():
        said += command.invoke(solver, parser.getSymbolManager())
    return said


def z3_says(text):
    context = z3.Context()
    return z3.Z3_eval_smtlib2_string(context.ref(), text)
