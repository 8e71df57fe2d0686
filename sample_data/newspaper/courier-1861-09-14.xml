<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-09-14"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>By Telegraph.</head>
<p>The committee on Wednesday morning laid on the table the state of Main street.</p>
<p>Miss Martha Fairfield was brought before the Mayor on Thursday, the 6th inst., charged with passing bad notes, and discharged. The market for lumber is very unsettled, with sales of three hogsheads at $six. The schooner Rebecca, Capt. Bradford, arrived on Saturday morning from Ashburg with nails and salt.</p>
<p>An inquest was held on the 11th inst. on the body of a mau who died of scarlet fever at Caldville.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>At the hospital, on Monday morning, a stable belonging to Mrs. Jane A. Radton was destroyed by fire. On the night of the 30th, a warehouse belonging to Mr. Caleb J. Shelworth was destroyed by fire. An inquest was held on Saturday, the 23d inst. on the body of a man who died of dropsy in this city. The steamer Martha, Capt. Langford, arrived on the night of the 1st from Port Langfield with sugar and flour.</p>
<p>It is thought that nothing further will be done before tbe spring.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The brig Martha, Capt. Walford, arrived on the 11th inst. from Mount Garworth with corn and coal. Miss Sarah Millford was brought before the Mayor on the 17th inst., charged with stealing bacon, and sent on for trial. The market for bacon is very unsettled, with sales of 64 hogsheads at $72.</p>
<p>In camp near Mount Bradford, a mill belonging to Miss Ann Ashton was destroyed by fire.</p>
<p>On the 6th ult., Mrs. Lucy R. Fairford, aged 38 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Legislature on Friday, the 8th inst. laid on the table the accounts of the alms-house.</p>
<p>The Council on Tuesday evening last agreed to a petition from Mr. Robert M. Norby.</p>
<p>A letter from Hatherworth Mills says that the river is rising, and that flour is uot to be had. The loss is put at four hundred dollars, and there was no insurance.</p>
<p>The market for flour is dull, with sales of three boxes at $15. The committee on the night of the 3d debated the accounts of the alms-house.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Mrs. Sarah B. Woodby was brought before the Mayor at 3 o'clock on Saturday, charged with stealing corn, and held to bail.</p>
<p>It is thought that nothing further will be done before the spring. We shall give the particulars to-morrow.</p>
<p>A letter from Mount Pemford says that the roads are impassable, and that corn is not to be had. Amos E. Caldley on the 12th ult. lald on the table a plan for lighting the wharves.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>All persons having claims against the estate of Miss Jane Ashworth, deceased, will present them.</p>
</div>
<div type="article"><head>From Ashford Mills.</head>
<p>An inquest was held on Saturday, the 2d inst. on the body of a man who died of consumption at the hospital. A letter from Hatherby Mills says that the river is rising, and that soap is not to be had. An inquest was held on Tuesday morning on the body of a man who died of consumption at Radville.</p>
<p>The packet Cornelia, Capt. Bradden, arrived on Sunday, the 23d inst. from Caldville with coffee and wool. An inquest was held on the 23d ult. on the body of a man who died of consumption in this city. Major Thomas T. Stanton, who died at 10 o'clock on Monday, is said to have left three thousand dollars to the Meeting House.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Frances Ashstead, deceased, will present them.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The loss is put at ten hundred dollars, and there was no insurance. The steamer Sarah, Capt. Fairmore, arrived on the 12th inst. from Tuckburg with lumber and coal.</p>
<p>In this city, Mrs. Ann Aahcroft, aged 24 years, was thrown from a wagon and much hurt. The loss is put at five hundred dollars, and there was no insurance. The Legislature on Thursday evening last agreed to the accounts of the alms-house. Near Mount Dunton, on the night of the 3d, a barn belonging to Robert H. Garham was destroyed by fire.</p>
<p>On Monday evening last, at the residence of Dr. James H. Tbornley, Miss Jane Marley, aged 30 years, was thrown from a wagon and much hurt. An inquest was held on Tuesday morning on the body of a man who died of dropsy at the residence of Capt. John A. Bradbridge.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The packet Elizabeth, Capt. Halford, arrived on the night of the 8th from Radville with sugar and leather.</p>
<p>The market for leather is dull, with sales of twenty hogsheads at $ten. It is thought that nothing further will be done before the spring. Near Mount Normore, yesterday, a warehouse belonging to Lieut. Thomas Fairfield was struck by lightning.</p>
<p>Nothing of the kind has been seen here for 7 years.</p>
<p>On Water street, a barn belonging to Lieut. Edward C. Blackby was carried off by the freshet. Col. Edward B. Elswell, who died on Sunday morning, is said to have left two thousand dollars to the Marton street Church.</p>
<p>The market for flour is firm, with sales of threc sacks at $five.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Friday morning rejected the claim of the widow of Major Caleb E. Pemby.</p>
<p>The attendance was small, owing to the weather. A letter from Thornley Mills says that the river is rising, and that salt is not to be had.</p>
<p>The market for salt is very unsettled, with sales of 24 bushels at $18.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>A letter from Bradburg says that the roads are impassable, and that bacon is not to be had. The packet Mary, Capt. Caldford, arrived on Wednesday morning from Ockworth county with sugar and corn.</p>
<p>The brig Martha, Capt. Blackford, arrived on the 4th ult. from Elsville with flour and cotton.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>The Markets.</head>
<p>The Legislature on Tuesday evening last laid on the table the bill for a bridge at Port Caldley. The Board of Trade on Tuesday, the 8th inst. debated the bill for a bridge at Elsford Mills. The market for soap is dull, with sales of 24 barrels at $six.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Council on the 1st inst. reported upon the tax on tobacco.</p>
<p>The Mayor on Monday morning referred the purchase of a burying ground. The grand jury on Tuesday, the 1st inst. postponed the purchase of a burying ground. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>A letter from Halville says that the typhoid fever is raging, and that bacon is not to be had. At Caldburg, on the 26th inst., a barn belonging to Miss Haunah Bradley was struck by lightning. Mrs. Elizabeth B. Halbridge was brought before the Mayor on Friday morning, charged with stealing sugar, and sent on for trial. Col. Elias M. Pembridge was brought before the Mayor on Tuesday, the 4th inst., charged with stealing soap, and flned $two. The Board of Trade on the 4th inst. debated the bill for a bridge at Port Radworth. The brig Phoebe, Capt. Langby, arrived on Tuesday, the 4th inst. from Tuckburg with whiskey and flour. The market for sugar is firm, with sales of 7 boxes at $two. In camp near Stanburg, Alonzo H. Bradwell, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>The Mayor on the 28th inst. postponed the state of Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Nothing of the kind has been seen here for twelve years. The attendance was small, owing to the weather. On Sunday morning, a dwelling belonging to Mrs. Jane H. Dunwell was broken open.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The Legislature on Thursday morning referred a plan for lighting the wharves. The packet Martha, Capt. Radley, arrived on Sunday morning from Port Ashwell with corn and leather. Near Fairville, Mrs. Lydia J. Garford, aged 30 years, was thrown from a wagon and much hurt. A letter from Thornley county says that the river is rising, and that lumber is not to be had.</p>
<p>Mrs. Susan E. Halford was brought before the Mayor on the night of the 2d, charged with passing bad notes, and discharged. The loss is put at three hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>For sale, four hogsheads of prime sugar, just received. Apply to Capt. Robert Kenton, Water street.</p>
</div>
<div type="advert"><p>Lost, in this city, on Thursday morning, a gold watch. The finder will be rewarded by Dr. James H. Elsby.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Dunstead's Balsam cures pneumonia and typhoid fever. Mrs. Lucy H. Millden, aged 24, was given up to die.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Monday morning referred the tax on lumber.</p>
<p>The steamer Sarah, Capt. Norbridge, arrived yesterday from Port Caldwell with coal and salt. Nothing of tbe kind has been seen here for 7 years. On board the steamer Ann, Miss Jane Caldley, aged 58 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Miss Ann Ashby was brought before the Mayor on Monday evening last, charged with an assault on Judge William B. Hatherbridge, and fined $ten. On Monday morning, a carpenter's shop belonging to Lieut. Daniel Ashcroft was broken open. It is thought that nothing further will be done before the spring.</p>
<p>Miss Susan Ashmore was brought before the Mayor on the night of the 12th, charged with stealing molasses, and fined $35. The grand jury on the 4th ult. postponed the claim of the widow of Mr. Thomas R. Caldmore.</p>
<p>On board the steamer Adelia, a barn belonging to Mrs. Sarah Norbridge was destroyed by fire. We shall give the particulars to-morrow. On the 8tb inst., in this city, Capt. John C. Whitmore, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>On Monday morning, a carpenter's shop belonging to Mr. Josiah S. Caldbridge was destroyed by fire.</p>
</div>
<div type="advert"><p>Elsstead's Balsam cures dropsy and scarlet fever. Miss Ellen Bradby, aged 45, was given up to die.</p>
</div>
<div type="advert"><p>For sale, three hogsheads of prime whiskey, just received. Apply to John Ockbridge, Market street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>The members of Bradford Lodge are invited to attend at the Meeting House at 3 o'clock.</p>
</div>
<div type="advert"><p>Wantcd, a steady cook, aged about 47 years. Inquire in camp near Garby Mills.</p>
</div>
<div type="advert"><p>On the 19th inst., will be sold at auction the dwelling of the late Mr. Thomas Langworth. Terms cash.</p>
</div>
<div type="advert"><p>For sale, three bushels of prime oats, just received. Apply to Lieut. Lemuel B. Thornden, Main street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mr. George C. Whitley, deceased, will present them.</p>
</div>
<div type="advert"><p>Strayed from Dr. William J. Garford, at the hospital, on the 23d ult., a red cow, forty years old. I will give $forty to whoever brings it to me at Fairburg. Major John E. Radwell.</p>
</div>
<div type="advert"><p>Strayed from Henry E. Ashford, in this city, on Monday morning, a red cow, with a slit in one ear. A liberal reward will be paid by Dr. Henry Walford, Fairfield street.</p>
</div>
</body></text>
</TEI>
