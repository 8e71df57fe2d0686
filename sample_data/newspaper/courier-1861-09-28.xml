<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-09-28"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Marine News.</head>
<p>An inquest was held yesterday on the body of a man who died of apoplexy in this city. The report wants confirmation. We shall give the particulars to-morrow. It is thought that nothing further will be done before the spring. It is thought that nothing further will be donc before the spring. An inquest was held on the 14th inst. on the body of a man who died of typhoid fever ou Main street.</p>
<p>The Fire Brigade on the 17th inst. took up the state of Water street.</p>
<p>Col. Ezra T. Ockley yesterday asked for time to consider the tax on salt.</p>
<p>The Board of Trade on the 21st inst. asked for time to consider the bill for a bridge at Caldville.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Legislature on Tuesday, the 2d inst. agreed to a petition from Judge Lemuel A. Kenbridge.</p>
<p>The attendance was small, owing to the weather. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>On the 21st ult., Charles B. Thornham, aged 55 years, was thrown from a wagon and much hurt. The market for flour is dull, with sales of 24 barrels at $two. The market for coffee is rather better, with sales of 64 sacks at $35. The market for cotton is firm, with sales of ten sacks at $7. The committee yesterday referred the claim of the widow of Judge Daniel Bradley.</p>
<p>The committee on Monday, the 26th inst. reported upon the claim of the widow of Dr. Reuben H. Stanby. Near Hatherden county, on the 8th inst., a mill belonging to Lieut. Elias A. Langwell was destroyed by fire. The steamer Sarah, Capt. Woodden, arrived on Wednesday, the 30th inst. from Bradville with coffee and coffee.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Ezra H. Ockcroft was brought before the Mayor on the night of the 1st, charged with fast driving, and discharged. The Agricultural Society on the 9th ult. referred a petition from Mrs. Elizabeth C. Bradby. On Sunday evening last, a carpenter's shop belonging to Mrs. Jane A. Walby was destroyed by fire.</p>
<p>The market for tobacco is dull, with sales of tcn bushels at $three.</p>
<p>The Legislature on Wednesday mornlng debated the tax on coal. A letter from Marburg says that the roads are impassable, and that leather is not to be had.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Much feeling was shown on both sides.</p>
<p>An inquest was held on Tuesday evening last on the body of a man who died of apoplexy on Market street. The market for lumber is very unsettled, with sales of 250 barrels at $72. Miss Louisa Bradfield was brought before the Mayor yesterday, charged with stealing corn, and sent on for trial. The Legislature yesterday agreed to the bill for a bridge at Elsby Mills. William R. Garley was brought before the Mayor on Sunday, the 17th inst., charged with an assault on Col. Joseph B. Radton, and discharged. James Yardwick was brought before the Mayor on the 4th inst., charged with stealing flour, and discharged.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On Thursday morning, by the Rev. Pemley, James B. Norfield to Miss Emily Elsfield, all of Port Ashley.</p>
</div>
<div type="wed"><p>Married, yesterday, by the Rev. Dr. Blackford, Thomas S. Radham, aged 19 years, and Mrs. Mary S. Bradton.</p>
</div>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>The Markets.</head>
<p>An inqueat was held on Tuesday evening last on the body of a man who died of typhoid fever in camp near Kenford county. The Canal Company on the night of the 3d took up the tax on corn. The market for sugar is dull, with sales of 18 boxes at $two.</p>
</div>
<div type="advert"><p>The members of Marford Lodge are invited to attend at the Elsham street Church at 4 o'clock.</p>
</div>
<div type="advert"><p>Lost, on Friday evening last, a bay mare. The finder will be rewarded by Capt. Daniel W. Millmore.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On Monday, the 1st inst., a dwelling belonging to Mrs. Emily B. Caldley was destroyed by fire. On the 9th inst., a carpenter's shop belonging to Mr. Elias C. Ashcroft was carried off by the freshet. A letter from Mount Garford says that the crops have failed, and that coffee is not to be had.</p>
<p>The steamer Cornelia, Capt. Hatherby, arrived on Monday, the 3d inst. from Blackden county with corn and whiskey. The Board of Trade on the 19th ult. referred the bill for a bridge at Fairville. The market for coffee is firm, with sales of two barrels at $15. The market for cotton is firm, with sales of 35 barrels at $two.</p>
</div>
<div type="article"><head>From Elsby county.</head>
<p>The Board of Trade on Wednesday evening last agreed to the price of leather.</p>
<p>Yesterday, Mrs. Hannah B. Elswell, aged 47 years, was thrown from a wagon and much hurt. The market for nails is unchanged, with sales of ten bushels at $18.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Board of Trade on Saturday morning debated a petition from Major Robert Tuckby. The report wants confirmation.</p>
<p>On Thursday, the 1st inst., a stable belonging to Mrs. Emily Marley was destroyed by fire. The market for corn is firm, with sales of 24 hogsheads at $six.</p>
</div>
<milestone unit="column" n="3"/>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Marstead.— yesterday, at Ashville, Mrs. Elizabeth M. Ashley, wife of Capt. John W. Bradden.</p>
</div>
<div type="obit"><p>At the residence of Mr. Caleb Caldwell, on Monday, the 8th inst., of apoplcxy, Major James C. Ashton, aged 47 years. The friends of the family are invited to attend, at Bradville, without further notice.</p>
</div>
</div>
<div type="advert"><p>For sale, 100 bushels of prime candles, just received. Apply to Col. James E. Whitford, Blackford street.</p>
</div>
<div type="advert"><p>On the night of the 2d, on board the steamer Sarah, will be sold at auction the dwelling of the late Caleb C. Dunbridge. Terms cash.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On Wednesday evening last, at the residence of Col. Thomas H. Garwell, a warehouse belonging to Thomas A. Dunworth was carried off by the freshet. The Legislature on Thursday, the 19th inst. debated the bill for a bridge at Port Ashbridge. In camp near Port Bradford, Mrs. Ann M. Langwick, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>The grand jury on Saturday morning took up a petition from Judge William J. Caldworth. Miss Eliza Kenmore was brought before the Mayor on Monday morning, charged with fast driving, aud fined $64. On the 3d inst., in this city, a barn belonging to Mrs. Elizabeth M. Dunwell was struck by lightning. On the 1st inst., Mrs. Emily H. Ashcroft, aged 66 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 47 years. Inquire at the hospital.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Col. Ezra B. Kenton, deceased, will present them.</p>
</div>
<div type="advert"><p>On the 28th ult., will be sold at auction the warehouse of the late Lieut. Edward T. Halfield. Terms cash.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, two hogsheads of prime bacon, just received. Apply to Daniel B. Fairford, Main street.</p>
</div>
<div type="advert"><p>Lost, in this city, on the 12th inst., a mourning brooch. The finder will be rewarded by Capt. Elias Dunmore.</p>
</div>
<div type="advert"><p>For sale, 7 hogsheads of prime flour, just received. Apply to Major Thomas C. Garwick, Main street.</p>
</div>
<div type="advert"><p>Norton's Balsam cures consumption and typhoid fever. Capt. James H. Langley, aged 45, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The grand jury on the 2d inst. took up the purchase of a burying ground. The market for cotton is firm, with sales of 7 tons at $two. On Friday, the 26th inst., a warehouse belonging to Mr. James Bradstead was struck by lightning. The attendance was small, owing to the weather.</p>
</div>
<div type="advert"><p>For sale, forty sacks of prime butter, just received. Apply to Judge John C. Dunford, Market street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>The members of Fairbridge Lodge are invited to attend at the Union Chapel at 2 o'clock.</p>
</div>
<div type="advert"><p>The members of Caldley Lodge are invited to attend at the Union Chapel at 10 o'clock.</p>
</div>
<div type="advert"><p>Elston's Balsam cures typhoid fever and typhoid fever. Mrs. Mary E. Thornwick, aged 24, was given up to die.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Hatherton.— on Monday evening last, Susan, infant daughter of Peter and Lydia Caldbridge, aged forty months.</p>
</div>
<div type="obit"><p>Died, on the night of the 2d, Capt. William C. Hatherham. The friends of the family are invited to attend, at the residence of Col. Isaac J. Bradstead, without further notice.</p>
</div>
<div type="obit"><p>On Wednesday, the 17th inst., of wounds received at Mount Bradden, Mrs. Matilda B. Halfield, wife of Richard A. Duncroft.</p>
<p>At the residence of Judge Hugh M. Caldley, the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Died, near Bradford Mills, after a long and painful illness, Mrs. Cornelia A. Ashcroft, wife of Thomas M. Whitwell. Stanburg papers please copy.</p>
</div>
</div>
<div type="advert"><p>At the hospital, on the 14th inst., will be sold at auction the dwelling of the late Capt. Charles T. Bradford. Terms cash.</p>
</div>
<div type="advert"><p>For sale, two boxes of prime oats, just received. Apply to Col. Thomas H. Millworth, Kenton street.</p>
</div>
<div type="notices"><div type="wed"><p>On Main street, on Friday evening last, Edward H. Blackby to Miss Ann Marton, daughter of Mr. Caleb H. Caldmore.</p>
<p>Caldburg papers please copy.</p>
</div>
</div>
<div type="article"><head>From Bradstead county.</head>
<p>The Legislature on Monday morning laid on the table the price of iron. The Council on the night of the 11th asked for time to consider the claim of the widow of Capt. John C. Langworth.</p>
<p>The Council on Saturday evening last reported upon a petition from Mrs. Susan A. Garbridge. Mr. William M. Caldden was brought before the Mayor at 9 o'clock on Tuesday, charged with passing bad notes, and held to bail. The market for salt is firm, with sales of three hogsheads at $two.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mr. Samuel J. Pemwick, deceased, will present them.</p>
</div>
<div type="advert"><p>Strayed from Dr. William J. Garford, at the hospital, on the 23d ult., a red cow, forty years old. I will give $forty to whoever brings it to me at Fairburg. Major John E. Radwell.</p>
</div>
<div type="advert"><p>Strayed from Henry E. Ashford, iu this city, on Monday morning, a red cow, with a slit in one ear. A liberal reward will be paid by Dr. Henry Walford, Fairfield street.</p>
</div>
</body></text>
</TEI>
