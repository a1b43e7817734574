import pytest

from skilllint.language.keywords import LateOpening, late_opening


@pytest.mark.parametrize(
    ("name", "description"),
    [
        ("invoice-check", "Reconcile supplier invoices with the bank statement and list the gaps"),
        ("fin-proc", "Use when the user has invoices to reconcile with a bank statement"),
        ("code-review", "Thorough and systematic code review before a merge, with a summary"),
        ("errands", "A personal task manager that keeps deadlines and sends reminders"),
        ("jot", "Save, search and tag notes with one command from any folder"),
        ("cli-builder", "Use when building CLI tools, parsing arguments or adding prompts"),
        ("wiki", "A persistent knowledge base that links what a team writes down"),
        ("fin-proc", "Сверяет счета поставщиков с выпиской и готовит список расхождений"),
        ("fin-proc", "核对供应商发票与银行流水，并列出所有不一致的项目"),
        ("fin-proc", "仕入先の請求書を銀行の明細と照合し、一致しない項目を一覧にします"),
        ("fin-proc", "Porównuje faktury dostawców z wyciągiem i wskazuje różnice"),
        ("fin-proc", "A helpful tool"),
        ("fin-proc", ""),
    ],
)
def test_an_opening_that_names_the_task_passes(name, description):
    assert late_opening(name, description) is None


@pytest.mark.parametrize(
    ("description", "opening", "better"),
    [
        (
            "This skill should be used when the user wants to reconcile invoices",
            "This skill should be used when the user ",
            "Reconcile invoices",
        ),
        (
            "A comprehensive and powerful toolkit for reconciling invoices",
            "A comprehensive and powerful toolkit for",
            "Reconciling invoices",
        ),
        (
            "Create, update, list, search and delete invoices",
            "Create, update, list, search and delete ",
            "Invoices: Create, update, list, search and delete invoices",
        ),
        (
            "Используй этот навык, когда пользователь просит сверить счета",
            "Используй этот навык, когда пользователь",
            "Сверить счета",
        ),
        (
            "这是一个强大的智能助手，可以帮助用户快速完成发票核对",
            "这是一个强大的智能助手，可以帮助用户快速",
            "发票核对",
        ),
        (
            "Use this skill whenever the user wants to send invoices (PDF only). Needs a key.",
            "Use this skill whenever the user wants t",
            "Send invoices",
        ),
        (
            "This skill should be used when you have a written invoice",
            "This skill should be used when you have ",
            None,
        ),
        (
            'This skill should be used when the user says "pay them"',
            "This skill should be used when the user ",
            None,
        ),
    ],
)
def test_a_late_opening_is_quoted_and_bettered(description, opening, better):
    assert late_opening("invoice-helper", description) == LateOpening(opening, better)


def test_a_proposal_is_cut_between_words():
    description = "Use this skill whenever the user wants to reconcile invoices " + "with statements " * 9
    assert late_opening("fin", description).better == "Reconcile invoices" + " with statements" * 3 + "…"


@pytest.mark.parametrize(
    ("description", "phrase", "is_late"),
    [
        ("Reads the bank statement and spots gaps among supplier invoices", "check my invoice", True),
        ("Reads the bank statement and spots gaps among supplier invoices", "import a statement", False),
        ("Reads the bank statement and spots gaps among supplier invoices", "book a flight", False),
        ("Разбирает банковскую выписку за месяц и затем находит счета", "сверь счёт", True),
        ("Разбирает банковскую выписку за месяц и затем находит счета", "сверь с выпиской", False),
        ("读取银行流水并逐笔整理每月的收支明细，最后核对发票", "查发票", True),
        ("读取银行流水并逐笔整理每月的收支明细，最后核对发票", "看看流水", False),
    ],
)
def test_task_phrases_say_what_the_keyword_is(description, phrase, is_late):
    assert (late_opening("fin-proc", description, [phrase]) is not None) == is_late
